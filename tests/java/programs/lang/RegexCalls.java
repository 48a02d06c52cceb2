import java.util.Arrays;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Most results only go into a checksum. With a number of rounds as its argument, it prints them all. */
public class RegexCalls {
    interface Call { Object run() throws Exception; }

    static final Random dice = new Random(11);
    static String given = "";
    static int checksum, count, printsEvery = 1;

    @SafeVarargs
    static <T> T pick(T... choices) { return choices[dice.nextInt(choices.length)]; }

    static String mix(int most, String... pieces) {
        StringBuilder text = new StringBuilder();
        for (int left = dice.nextInt(most + 1); left > 0; left--)
            text.append(pick(pieces));
        return text.toString();
    }

    static void show(String what, Call call) {
        String line = what + " | " + given + " -> ";
        try { line += call.run(); } catch (Exception e) { line += e instanceof NullPointerException ? "null pointer" : e; }
        checksum = 31 * checksum + line.hashCode();
        if (++count % printsEvery == 0)
            System.out.println(line.replaceAll("\\p{Cntrl}", "~") + (printsEvery > 1 ? " #" + checksum : ""));
    }

    public static void main(String[] args) {
        edges();
        printsEvery = args.length > 0 ? 1 : 13;
        for (int left = args.length > 0 ? Integer.parseInt(args[0]) : 150; left > 0; left--)
            round();
        System.out.println(checksum);
    }

    static String atom(int depth, boolean captures) {
        if (depth == 0 || dice.nextInt(4) > 0)
            return pick("a", "a", "b", "b", "B", ",", ".", "\\d", "\\w", "\\s", "\\W", "[ab]", "[^a]", "[a-z&&[^b]]", "[\\d,[B]]", "\\p{Punct}", "\\pL", "\\p{IsHan}", "[\\u4e00-\\u9fa5]", "\\Q.\\E", "\\x41", "é");
        return (captures ? pick("(", "(", "(?:", "(?>", "(?i:") : "(?:") + choice(depth - 1, captures) + ")";
    }

    static String choice(int depth, boolean captures) {
        StringBuilder regex = new StringBuilder();
        for (int count = 1 + dice.nextInt(3); count > 0; count--) {
            if (dice.nextInt(6) == 0)
                regex.append(pick("^", "$", "\\b", "\\B", "\\A", "\\Z", "\\z", "\\1", "\\R", "(?<=a|,b)", "(?<!\\w{1,2})", "(?=" + atom(1, false) + ")", "(?!" + atom(1, false) + ")"));
            regex.append(atom(depth, captures));
            if (dice.nextInt(3) == 0)
                regex.append(pick("*", "+", "?", "{2}", "{1,2}", "{0,}")).append(pick("", "", "", "?", "+"));
        }
        return dice.nextInt(4) == 0 ? regex + "|" + choice(depth, captures) : regex.toString();
    }

    static String matchesOf(Matcher matcher) {
        StringBuilder all = new StringBuilder();
        while (matcher.find()) {
            all.append(matcher.start());
            for (int group = 0; group <= matcher.groupCount(); group++)
                all.append('<').append(matcher.group(group)).append('>');
        }
        return all.toString();
    }

    static void round() {
        String regex = choice(2, true);
        int flags = pick(0, 0, 0, Pattern.CASE_INSENSITIVE, Pattern.MULTILINE, Pattern.DOTALL, Pattern.MULTILINE | Pattern.UNIX_LINES, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        String text = mix(12, "a", "a", "b", "ab", "A", "B", ",", ".", "1", " ", "\n", "\r\n", "中", "É");
        String replacement = mix(2, "-", "$0", "$1", "\\$", "$", "\\", "${n}", "$12");
        given = regex + " /" + flags + "/ " + text;
        Pattern pattern = Pattern.compile(regex, flags);
        show("find", () -> matchesOf(pattern.matcher(text)));
        show("whole", () -> pattern.matcher(text).matches() + " " + pattern.matcher(text).lookingAt() + Arrays.toString(pattern.split(text)));
        show("region", () -> matchesOf(pattern.matcher(text).region(1, 5).useTransparentBounds(text.length() % 2 == 0).useAnchoringBounds(text.length() % 3 > 0)));
        show("replace " + replacement, () -> pattern.matcher(text).replaceAll(replacement));
        String jumble = mix(5, "a", "b", "(", ")", "[", "]", "{", "}", "2", ",", "*", "+", "?", "|", "\\", "-", "^", "(?", "(?<", ">", "\\x", "\\0", "\\d", "(?x)", " ", "#");
        given = jumble;
        show("syntax", () -> matchesOf(Pattern.compile(jumble).matcher("ab]2,-} a")));
    }

    static void edges() {
        show("log line", () -> matchesOf(Pattern.compile("^(\\S+) \\S+ \\[([^\\]]+)\\] \"(?<verb>\\w+) (.*?)\" (\\d{3})").matcher("1.2.3.4 - [10/Oct/2000] \"GET /a b\" 200")));
        show("csv", () -> Arrays.toString("a,\"b,c\",d".split(",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)")));
        show("named", () -> "2017-03".replaceAll("(?<y>\\d+)-(?<m>\\d+)", "${m}/${y}") + "aa".matches("(?<x>a)\\k<x>"));
        show("quote", () -> "a\\E.b".split(Pattern.quote("\\E."))[1] + Pattern.compile("a.*", Pattern.LITERAL).matcher("a.*").matches());
        show("too early", () -> Pattern.compile("a").matcher("a").group());
        show("pairs", () -> "😀a".split("").length + " " + "😀".matches(".") + "a😀b".replaceAll("[^a-z]", "#") + "😀😁".replaceAll("[😀-😁]", "x"));
        show("long text", () -> "ab".repeat(50000).matches("[ab]*c?"));
        show("behind", () -> Pattern.compile("(?<=(a|bc)*)x"));
        show("matcher", () -> { Matcher m = Pattern.compile("b").matcher("abc"); m.find(); return m + " " + m.find(2) + m.reset("b").matches(); });
    }
}
