package java.util.regex;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

public final class Pattern implements Serializable {
    public static final int UNIX_LINES = 1;
    public static final int CASE_INSENSITIVE = 2;
    public static final int COMMENTS = 4;
    public static final int MULTILINE = 8;
    public static final int LITERAL = 16;
    public static final int DOTALL = 32;
    public static final int UNICODE_CASE = 64;
    public static final int CANON_EQ = 128;
    public static final int UNICODE_CHARACTER_CLASS = 256;

    /** Jobs compile the same few expressions again for each record, through String.split and its like. */
    private static final Map<String, Pattern> RECENT = new HashMap<>();
    private static final int MOST_RECENT = 200;

    private final String regex;
    private final int givenFlags;
    private final int flags;
    final int[] code;
    final int[] groupSlots;
    final Map<String, Integer> groupNames;
    final int slotCount;
    final boolean isWide;

    private Pattern(String regex, int flags) {
        this.regex = regex;
        givenFlags = flags;
        PatternParser parser = new PatternParser(regex, (flags & LITERAL) != 0 ? flags & ~COMMENTS : flags);
        code = parser.parse();
        this.flags = (flags & LITERAL) != 0 ? flags : parser.flags;
        groupSlots = new int[parser.groupCount + 1];
        for (int group = 0; group < groupSlots.length; group++)
            groupSlots[group] = parser.slotsOf(group);
        groupNames = parser.groupNames;
        slotCount = parser.slotCount;
        isWide = parser.isWide;
    }

    public static Pattern compile(String regex) { return compile(regex, 0); }

    public static Pattern compile(String regex, int flags) {
        Pattern pattern = RECENT.get(regex);
        if (pattern == null || pattern.givenFlags != flags) {
            if (flags >>> 9 != 0)
                throw new IllegalArgumentException("Unknown flag 0x" + Integer.toHexString(flags));
            if (RECENT.size() == MOST_RECENT)
                RECENT.clear();
            RECENT.put(regex, pattern = new Pattern(regex, flags));
        }
        return pattern;
    }

    public static boolean matches(String regex, CharSequence text) { return compile(regex).matcher(text).matches(); }
    public static String quote(String text) { return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E"; }

    public Matcher matcher(CharSequence text) { return new Matcher(this, text); }
    public String pattern() { return regex; }
    public int flags() { return flags; }
    @Override public String toString() { return regex; }
    public Predicate<String> asPredicate() { return text -> matcher(text).find(); }
    public Predicate<String> asMatchPredicate() { return text -> matcher(text).matches(); }
    public Stream<String> splitAsStream(CharSequence text) { return Arrays.stream(split(text)); }
    public String[] split(CharSequence text) { return split(text, 0); }

    public String[] split(CharSequence input, int limit) {
        String text = input.toString();
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (Matcher matcher = matcher(text); parts.size() + 1 != limit && matcher.find();) {
            // A match of nothing at the very start splits nothing off.
            if (matcher.end() > 0)
                parts.add(text.substring(start, matcher.start()));
            start = matcher.end();
        }
        parts.add(text.substring(start));
        while (limit == 0 && start > 0 && !parts.isEmpty() && parts.get(parts.size() - 1).isEmpty())
            parts.remove(parts.size() - 1);
        return parts.toArray(new String[parts.size()]);
    }
}
