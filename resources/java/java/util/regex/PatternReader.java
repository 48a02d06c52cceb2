package java.util.regex;

import shufflescope.runtime.Host;

/** The lower half of the parser: characters, escapes and classes in square brackets. */
class PatternReader {
    static final int END = -1;
    /** The native matcher recurses once for each level of brackets. */
    private static final int DEEPEST = 100;

    private final String regex;
    /** The code points, with a backslash before each sign that stood between \Q and \E. */
    private final int[] text;
    private int depth;
    int at;
    int flags;
    /** Whether a match must not start within a surrogate pair, as in Java when a set reaches beyond U+FFFF. */
    boolean isWide;

    PatternReader(String regex, int flags) {
        this.regex = regex;
        this.flags = flags;
        String plain = has(Pattern.LITERAL) ? escaped(regex) : withoutQuotes(regex);
        text = new int[plain.codePointCount(0, plain.length())];
        for (int i = 0, unit = 0; i < text.length; unit += Character.charCount(text[i++]))
            text[i] = plain.codePointAt(unit);
    }

    private static String withoutQuotes(String regex) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < regex.length();) {
            if (regex.startsWith("\\Q", i)) {
                int end = regex.indexOf("\\E", i + 2);
                plain.append(escaped(regex.substring(i + 2, end < 0 ? regex.length() : end)));
                i = end < 0 ? regex.length() : end + 2;
            } else {
                int end = Math.min(regex.charAt(i) == '\\' ? i + 2 : i + 1, regex.length());
                plain.append(regex.substring(i, end));
                i = end;
            }
        }
        return plain.toString();
    }

    private static String escaped(String literal) {
        StringBuilder text = new StringBuilder();
        for (char unit : literal.toCharArray()) {
            // A digit must not lengthen an escape before it.
            if (text.length() == 0 && isDigit(unit))
                text.append("\\x3");
            else if (unit < 128 && !isLetter(unit) && !isDigit(unit))
                text.append('\\');
            text.append(unit);
        }
        return text.toString();
    }

    static boolean isDigit(int c) { return c >= '0' && c <= '9'; }
    static boolean isLetter(int c) { return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z'; }
    final boolean has(int flag) { return (flags & flag) != 0; }
    final int ahead(int count) { return at + count < text.length ? text[at + count] : END; }
    final int length() { return text.length; }

    /** The next character that counts: with COMMENTS, spaces and comments do not. */
    final int peek() {
        for (boolean isComment = false; has(Pattern.COMMENTS) && at < text.length; at++) {
            int c = text[at];
            isComment = c == '#' || isComment && c != '\n' && c != '\r';
            if (!isComment && c != ' ' && (c < '\t' || c > '\r'))
                break;
        }
        return ahead(0);
    }

    final int take() {
        int c = peek();
        at++;
        return c;
    }

    final boolean takes(char wanted) {
        if (peek() != wanted)
            return false;
        at++;
        return true;
    }

    /** It points at the character that was taken last. */
    final PatternSyntaxException error(String description) { return new PatternSyntaxException(description, regex, at - 1); }

    final void refuse() { Host.refuse("Pattern.compile(\"" + regex + "\")"); }

    final void goDeeper(int levels) {
        if ((depth += levels) > DEEPEST)
            refuse();
    }

    final int[] range(int first, int last) {
        isWide |= last >= Character.MIN_SURROGATE && (last > 0xffff || first <= Character.MAX_SURROGATE);
        return CharacterSet.range(first, last, flags);
    }

    /** At a backslash: takes an escape that stands for many characters, or else nothing. */
    final int[] takeSetEscape() {
        int letter = ahead(1);
        if (letter != 'p' && letter != 'P') {
            int[] set = CharacterSet.ofEscape(letter);
            at += set == null ? 0 : 2;
            isWide |= set != null && letter < 'a';
            return set;
        }
        at += 2;
        StringBuilder name = new StringBuilder();
        if (takes('{')) {
            for (; ahead(0) != '}'; name.appendCodePoint(text[at++])) {
                if (ahead(0) == END) {
                    at++;
                    throw error("Unclosed character family");
                }
            }
            at++;
            if (name.length() == 0)
                throw error("Empty character family");
        } else {
            name.appendCodePoint(Math.max(take(), 0));
        }
        int[] set = CharacterSet.ofProperty(name.toString(), has(Pattern.CASE_INSENSITIVE));
        if (set == null && name.length() < 2)
            throw error("Unknown character property name {" + name + "}");
        if (set == null)
            refuse();
        isWide = true;
        return letter == 'P' ? CharacterSet.not(set) : set;
    }

    /** One character, which may be written as an escape. */
    final int takeCharacter() {
        int c = take();
        if (c != '\\')
            return c;
        c = ahead(0);
        at++;
        switch (c) {
            case END: throw depth > 0 ? new PatternSyntaxException("Unclosed group", regex, at) : error("Unexpected internal error");
            case 'a': return 7;
            case 'e': return 27;
            case 'f': return '\f';
            case 'n': return '\n';
            case 'r': return '\r';
            case 't': return '\t';
            case '0': return takeOctal();
            case 'x': return takes('{') ? takeBracedHex() : takeHex(2, "Illegal hexadecimal escape sequence");
            case 'u': return takeUnicode();
            case 'c':
                if (ahead(0) == END)
                    throw error("Illegal control escape sequence");
                return take() ^ 64;
            case 'N': case 'X':
                refuse();
        }
        if (isLetter(c) || isDigit(c))
            throw error("Illegal/unsupported escape sequence");
        return c;
    }

    private int takeOctal() {
        int value = take() - '0';
        if (value < 0 || value > 7)
            throw error("Illegal octal escape sequence");
        for (int count = 1; count < 3 && value < 040 && peek() >= '0' && peek() <= '7'; count++)
            value = value * 8 + take() - '0';
        return value;
    }

    private int takeHex(int count, String fault) {
        int value = 0;
        for (int i = 0; i < count; i++) {
            int c = take();
            if (c > 'f' || Character.digit(c, 16) < 0)
                throw error(fault);
            value = value * 16 + Character.digit(c, 16);
        }
        return value;
    }

    private int takeBracedHex() {
        if (Character.digit(peek(), 16) < 0)
            throw error("Illegal hexadecimal escape sequence");
        int value = 0;
        while (!takes('}')) {
            value = value * 16 + takeHex(1, "Unclosed hexadecimal escape sequence");
            if (value > Character.MAX_CODE_POINT)
                throw error("Hexadecimal codepoint is too big");
        }
        return value;
    }

    /** Two escapes that make a surrogate pair are one character. */
    private int takeUnicode() {
        char unit = (char) takeHex(4, "Illegal Unicode escape sequence");
        if (Character.isHighSurrogate(unit) && ahead(0) == '\\' && ahead(1) == 'u') {
            at += 2;
            char next = (char) takeHex(4, "Illegal Unicode escape sequence");
            if (Character.isLowSurrogate(next))
                return Character.toCodePoint(unit, next);
            at -= 6;
        }
        return unit;
    }

    /** After an opening square bracket. */
    final int[] takeClass() {
        goDeeper(1);
        boolean isNegated = ahead(0) == '^';
        at += isNegated ? 1 : 0;
        int[] set = takeMembers();
        at++;
        goDeeper(-1);
        isWide |= isNegated;
        return isNegated ? CharacterSet.not(set) : set;
    }

    /** Up to the closing bracket. One that comes first is a member. */
    private int[] takeMembers() {
        int[] set = null;
        while (peek() != ']' || set == null) {
            if (peek() == END) {
                at = text.length;
                throw error("Unclosed character class");
            }
            if (peek() == '&' && ahead(1) == '&') {
                at += 2;
                // What Java does with a missing operand changes from release to release.
                if (set == null || peek() == ']' || peek() == '&')
                    refuse();
                goDeeper(1);
                set = CharacterSet.intersection(set, takeMembers());
                goDeeper(-1);
            } else {
                set = CharacterSet.union(set, takes('[') ? takeClass() : takeMember());
            }
        }
        return set;
    }

    private int[] takeMember() {
        int[] set = peek() == '\\' ? takeSetEscape() : null;
        if (set != null)
            return set;
        if (peek() == '\\' && ahead(1) == END) {
            at += 2;
            throw error("Unclosed character class");
        }
        int first = takeCharacter();
        if (peek() != '-' || ahead(1) == '[' || ahead(1) == ']')
            return range(first, first);
        at++;
        int last = peek() == '\\' && takeSetEscape() != null ? END : takeCharacter();
        if (last < first)
            throw error("Illegal character range");
        return range(first, last);
    }
}
