package java.util.regex;

import java.util.Objects;
import java.util.function.Function;

public final class Matcher implements MatchResult {
    /** Where a match may lie. The native search numbers these alike. */
    private static final int WHOLE = 0, START = 1, ANYWHERE = 2, ANY_CODE_POINT = 3;

    private final Pattern pattern;
    private final int[] slots;
    private CharSequence input;
    private String text;
    private int regionStart;
    private int regionEnd;
    private boolean isTransparent;
    private boolean isAnchoring = true;
    private boolean hasMatch;
    /** The end of the latest match, or -1. */
    private int lastEnd;
    private int appended;

    Matcher(Pattern pattern, CharSequence input) {
        this.pattern = pattern;
        slots = new int[pattern.slotCount];
        reset(input);
    }

    public static String quoteReplacement(String text) { return text.replace("\\", "\\\\").replace("$", "\\$"); }

    public Pattern pattern() { return pattern; }
    public Matcher reset() { return reset(input); }

    public Matcher reset(CharSequence input) {
        this.input = input;
        text = input.toString();
        regionEnd = text.length();
        regionStart = appended = 0;
        lastEnd = -1;
        hasMatch = false;
        return this;
    }

    public Matcher region(int start, int end) {
        if (start < 0 || start > input.length())
            throw new IndexOutOfBoundsException("start");
        if (end < 0 || end > input.length())
            throw new IndexOutOfBoundsException("end");
        if (start > end)
            throw new IndexOutOfBoundsException("start > end");
        reset();
        regionEnd = end;
        regionStart = start;
        return this;
    }

    public int regionStart() { return regionStart; }
    public int regionEnd() { return regionEnd; }
    public boolean hasTransparentBounds() { return isTransparent; }
    public boolean hasAnchoringBounds() { return isAnchoring; }

    public Matcher useTransparentBounds(boolean isTransparent) {
        this.isTransparent = isTransparent;
        return this;
    }

    public Matcher useAnchoringBounds(boolean isAnchoring) {
        this.isAnchoring = isAnchoring;
        return this;
    }

    public boolean matches() { return match(regionStart, WHOLE); }
    public boolean lookingAt() { return match(regionStart, START); }

    public boolean find() {
        int from = Math.max(lastEnd, regionStart) + (hasMatch && slots[0] == lastEnd ? 1 : 0);
        // After an empty match at the end, Java stays there, and finds nothing however often it is asked.
        if (from > regionEnd) {
            slots[1] = -1;
            return false;
        }
        return match(from, pattern.isWide ? ANY_CODE_POINT : ANYWHERE);
    }

    public boolean find(int from) {
        if (from < 0 || from > input.length())
            throw new IndexOutOfBoundsException("Illegal start index");
        return reset().match(from, pattern.isWide ? ANY_CODE_POINT : ANYWHERE);
    }

    private boolean match(int from, int mode) {
        hasMatch = search(pattern.code, text, slots, from, lastEnd < 0 ? from : lastEnd, mode, regionStart, regionEnd, isTransparent, isAnchoring);
        if (hasMatch)
            lastEnd = slots[1];
        return hasMatch;
    }

    private static native boolean search(int[] code, String text, int[] slots, int from, int lastEnd, int mode, int regionStart, int regionEnd, boolean isTransparent, boolean isAnchoring);

    @Override public int groupCount() { return pattern.groupSlots.length - 1; }
    @Override public int start() { return start(0); }
    @Override public int start(int group) { return bound(group, 0, "No match available"); }
    public int start(String name) { return start(groupNamed(name)); }
    @Override public int end() { return end(0); }
    @Override public int end(int group) { return bound(group, 1, "No match available"); }
    public int end(String name) { return end(groupNamed(name)); }
    @Override public String group() { return group(0); }
    public String group(String name) { return group(groupNamed(name)); }

    @Override public String group(int group) {
        int end = bound(group, 1, "No match found");
        return end < 0 ? null : text.substring(start(group), end);
    }

    private int bound(int group, int side, String withoutMatch) {
        if (!hasMatch)
            throw new IllegalStateException(withoutMatch);
        if (group < 0 || group >= pattern.groupSlots.length)
            throw new IndexOutOfBoundsException("No group " + group);
        return slots[1] < 0 ? -1 : slots[pattern.groupSlots[group] + side];
    }

    private int groupNamed(String name) {
        Integer group = pattern.groupNames.get(Objects.requireNonNull(name, "Group name"));
        if (!hasMatch)
            throw new IllegalStateException("No match found");
        if (group == null)
            throw new IllegalArgumentException("No group with name <" + name + ">");
        return group;
    }

    public MatchResult toMatchResult() {
        Matcher copy = new Matcher(pattern, text);
        copy.hasMatch = hasMatch;
        System.arraycopy(slots, 0, copy.slots, 0, slots.length);
        return copy;
    }

    public String replaceAll(String replacement) { return replace(replacement, null, true); }
    public String replaceFirst(String replacement) { return replace(Objects.requireNonNull(replacement, "replacement"), null, false); }
    public String replaceAll(Function<MatchResult, String> replacer) { return replace(null, Objects.requireNonNull(replacer), true); }
    public String replaceFirst(Function<MatchResult, String> replacer) { return replace(null, Objects.requireNonNull(replacer), false); }

    private String replace(String replacement, Function<MatchResult, String> replacer, boolean all) {
        if (!reset().find())
            return text;
        StringBuilder result = new StringBuilder();
        do {
            appendReplacement(result, replacer == null ? replacement : replacer.apply(this));
        } while (all && find());
        return appendTail(result).toString();
    }

    public Matcher appendReplacement(StringBuffer result, String replacement) {
        result.append(takeReplaced(replacement));
        return this;
    }

    public Matcher appendReplacement(StringBuilder result, String replacement) {
        result.append(takeReplaced(replacement));
        return this;
    }

    public StringBuffer appendTail(StringBuffer result) { return result.append(text.substring(appended)); }
    public StringBuilder appendTail(StringBuilder result) { return result.append(text.substring(appended)); }

    /** The text since the last replacement, and this one. */
    private String takeReplaced(String replacement) {
        int start = start();
        boolean isPlain = replacement.indexOf('$') < 0 && replacement.indexOf('\\') < 0;
        String replaced = text.substring(appended, start).concat(isPlain ? replacement : expanded(replacement));
        appended = end();
        return replaced;
    }

    private String expanded(String replacement) {
        StringBuilder result = new StringBuilder();
        for (int at = 0; at < replacement.length();) {
            char unit = replacement.charAt(at++);
            if (at == replacement.length() && unit == '\\')
                throw new IllegalArgumentException("character to be escaped is missing");
            if (unit == '$')
                at = appendGroup(result, replacement, at);
            else
                result.append(unit == '\\' ? replacement.charAt(at++) : unit);
        }
        return result.toString();
    }

    /** For the reference after a dollar sign. Returns where it ends. */
    private int appendGroup(StringBuilder result, String replacement, int at) {
        if (at == replacement.length())
            throw new IllegalArgumentException("Illegal group reference: group index is missing");
        int group = replacement.charAt(at++) - '0';
        if (group == '{' - '0') {
            String name = nameAt(replacement, at);
            group = pattern.groupNames.get(name);
            at += name.length() + 1;
        } else if (group < 0 || group > 9) {
            throw new IllegalArgumentException("Illegal group reference");
        } else {
            while (at < replacement.length() && PatternReader.isDigit(replacement.charAt(at))
                    && group * 10 + replacement.charAt(at) - '0' <= groupCount())
                group = group * 10 + replacement.charAt(at++) - '0';
        }
        result.append(Objects.toString(group(group), ""));
        return at;
    }

    private String nameAt(String replacement, int start) {
        int end = start;
        while (end < replacement.length() && replacement.charAt(end) < 128 && Character.isLetterOrDigit(replacement.charAt(end)))
            end++;
        String name = replacement.substring(start, end);
        if (name.isEmpty())
            throw new IllegalArgumentException("named capturing group has 0 length name");
        if (!replacement.startsWith("}", end))
            throw new IllegalArgumentException("named capturing group is missing trailing '}'");
        if (PatternReader.isDigit(name.charAt(0)))
            throw new IllegalArgumentException("capturing group name {" + name + "} starts with digit character");
        if (!pattern.groupNames.containsKey(name))
            throw new IllegalArgumentException("No group with name {" + name + "}");
        return name;
    }

    @Override public String toString() {
        return "java.util.regex.Matcher[pattern=" + pattern + " region=" + regionStart + "," + regionEnd()
                + " lastmatch=" + (hasMatch ? Objects.toString(group(), "") : "") + "]";
    }
}
