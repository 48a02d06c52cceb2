package java.util.regex;

import java.util.Arrays;
import java.util.List;

/** Sets of characters, as the native matcher reads them: a kind, the size in ints, and operands or other sets. */
final class CharacterSet {
    private static final int RANGE = 0, TYPES = 1, SCRIPT = 2, UPPER_CASE = 3, LOWER_CASE = 4, NOT = 5, ANY = 6, ALL = 7,
            ANY_ASCII_CASE = 8, ANY_CASE = 9;
    /** At the places that Character.getType gives them. */
    private static final String CATEGORIES = "CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCf--CoCsPdPsPePcPoSmScSkSoPiPf";

    private CharacterSet() {}

    static int[] range(int first, int last) { return new int[] {RANGE, 4, first, last}; }
    static int[] not(int[] set) { return of(NOT, set); }
    static int[] intersection(int[] a, int[] b) { return a == null ? b : of(ALL, a, b); }

    /** `a` may be null. A long list of characters stays flat, since the matcher recurses into each level. */
    static int[] union(int[] a, int[] b) {
        return a == null ? b : of(ANY, a[0] == ANY ? Arrays.copyOfRange(a, 2, a.length) : a, b);
    }

    /** The first and the last character of each range in turn. */
    static int[] ranges(String bounds) {
        int[] set = null;
        for (int i = 0; i < bounds.length(); i += 2)
            set = union(set, range(bounds.charAt(i), bounds.charAt(i + 1)));
        return set;
    }

    /** A range as the pattern's flags want it read. */
    static int[] range(int first, int last, int flags) {
        if ((flags & Pattern.CASE_INSENSITIVE) == 0)
            return range(first, last);
        if ((flags & Pattern.UNICODE_CASE) == 0)
            return of(ANY_ASCII_CASE, range(first, last));
        int folded = Character.toLowerCase(Character.toUpperCase(first));
        return of(ANY_CASE, first == last ? range(folded, folded) : range(first, last));
    }

    static int[] dot(int flags) {
        if ((flags & Pattern.DOTALL) != 0)
            return range(0, Character.MAX_CODE_POINT);
        return not(ranges((flags & Pattern.UNIX_LINES) != 0 ? "\n\n" : "\n\n\r\r\u0085\u0085\u2028\u2029"));
    }

    /** For \d and its like; null for any other letter. */
    static int[] ofEscape(int letter) {
        switch (letter) {
            case 'd': return range('0', '9');
            case 's': return ranges("  \t\r");
            case 'w': return ranges("azAZ09__");
            case 'h': return ranges("  \t\t\u00a0\u00a0\u1680\u1680\u180e\u180e\u2000\u200a\u202f\u202f\u205f\u205f\u3000\u3000");
            case 'v': return ranges("\n\r\u0085\u0085\u2028\u2029");
            case 'D': case 'S': case 'W': case 'H': case 'V': return not(ofEscape(letter - 'A' + 'a'));
            default: return null;
        }
    }

    /** For \p{name}; null if we do not know it. */
    static int[] ofProperty(String name, boolean ignoresCase) {
        if (ignoresCase && Arrays.asList("Lu", "Ll", "Lt", "IsLu", "IsLl", "IsLt").contains(name))
            return ofCategories("Lu", "Ll", "Lt");
        switch (name) {
            case "Lower": return ranges(ignoresCase ? "azAZ" : "az");
            case "Upper": return ranges(ignoresCase ? "azAZ" : "AZ");
            case "ASCII": case "InBasicLatin": return range(0, 127);
            case "Alpha": return ranges("azAZ");
            case "Digit": return ofEscape('d');
            case "Alnum": return ranges("azAZ09");
            case "Punct": return ranges("!/:@[`{~");
            case "Graph": return range('!', '~');
            case "Print": return range(' ', '~');
            case "Blank": return ranges("  \t\t");
            case "Cntrl": return ranges("\0\37\177\177");
            case "XDigit": return ranges("09afAF");
            case "Space": return ofEscape('s');
            case "InCJKUnifiedIdeographs": case "InCJK_UNIFIED_IDEOGRAPHS": return range(0x4e00, 0x9fff);
            case "InCombiningDiacriticalMarks": return range(0x300, 0x36f);
            case "IsLetter": case "javaLetter": return ofCategories("L");
            case "IsDigit": case "javaDigit": return ofCategories("Nd");
            case "javaLetterOrDigit": return ofCategories("L", "Nd");
            case "javaWhitespace": return ranges("\t\r\034 \u1680\u1680\u2000\u2006\u2008\u200a\u2028\u2029\u205f\u205f\u3000\u3000");
            case "IsPunctuation": return ofCategories("P");
            case "IsWhite_Space": case "IsWhiteSpace": return union(ofCategories("Z"), ranges("\t\r\u0085\u0085"));
            case "IsUppercase": case "javaUpperCase": return ignoresCase ? null : of(UPPER_CASE);
            case "IsLowercase": case "javaLowerCase": return ignoresCase ? null : of(LOWER_CASE);
        }
        String bare = name.substring(name.startsWith("Is") ? 2 : name.startsWith("sc=") ? 3 : name.startsWith("script=") ? 7 : 0);
        List<String> scripts = Arrays.asList("han", "latin", "greek", "cyrillic", "hiragana", "katakana", "hangul", "arabic", "thai");
        if (bare.length() < name.length() && scripts.contains(bare.toLowerCase()))
            return new int[] {SCRIPT, 3, scripts.indexOf(bare.toLowerCase())};
        return bare.isEmpty() || bare.length() > 2 || name.contains("=") ? null : ofCategories(bare);
    }

    /** A name of one letter stands for all the categories that start with it. */
    private static int[] ofCategories(String... names) {
        int types = 0;
        for (String name : names) {
            for (int at = 0; at < CATEGORIES.length(); at += 2)
                types |= CATEGORIES.startsWith(name, at) ? 1 << at / 2 : 0;
        }
        return types == 0 ? null : new int[] {TYPES, 3, types};
    }

    private static int[] of(int kind, int[]... parts) {
        int[] set = Fragment.join(new int[] {kind, 0}, Fragment.join(parts));
        set[1] = set.length;
        return set;
    }
}
