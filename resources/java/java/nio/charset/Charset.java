package java.nio.charset;

import shufflescope.runtime.Host;

public abstract class Charset implements Comparable<Charset> {
    /** Each charset's own name, and then the others that it answers to. */
    private static final String[] NAMES = {"UTF-8 utf8 unicode-1-1-utf-8",
            "ISO-8859-1 iso8859-1 iso8859_1 iso_8859_1 iso_8859-1 8859_1 latin1 l1 cp819",
            "US-ASCII ascii us iso646-us 646 ascii7 default", "UTF-16 utf16 utf_16 unicode unicodebig",
            "UTF-16BE utf_16be unicodebigunmarked", "UTF-16LE utf_16le unicodelittleunmarked",
            "GBK cp936 windows-936", "GB2312 euc-cn euccn euc_cn gb2312-80 gb2312-1980", "GB18030 gb18030-2022",
            "Big5 csbig5"};
    /** How the names begin of the charsets that Java has and we have not. Any other name is unknown to Java too. */
    private static final String OTHER_FAMILIES = "(?i)(x-|cp|ms|ibm|iso|windows|euc|koi|jis|sjis|shift|tis|big5|ks|cs|cesu"
            + "|latin|mac|unicode|ansi[-_]|ebcdic|ecma|gb18030-|utf[-_]?32|l?\\d).*";
    private static final Charset[] MADE = new Charset[NAMES.length];

    private final String name;

    private Charset(String name) { this.name = name; }

    public static Charset defaultCharset() { return StandardCharsets.UTF_8; }
    public static boolean isSupported(String name) { return find(name) != null; }

    public static Charset forName(String name) {
        Charset charset = find(name);
        if (charset == null)
            throw new UnsupportedCharsetException(name);
        return charset;
    }

    private static Charset find(String name) {
        if (name == null)
            throw new IllegalArgumentException("Null charset name");
        for (int i = 0; i < NAMES.length; i++) {
            String[] names = NAMES[i].split(" ");
            for (String candidate : names) {
                if (candidate.equalsIgnoreCase(name))
                    return MADE[i] != null ? MADE[i] : (MADE[i] = new Charset(names[0]) {});
            }
        }
        if (!name.matches("\\p{Alnum}[-+:_.\\p{Alnum}]*"))
            throw new IllegalCharsetNameException(name);
        if (name.matches(OTHER_FAMILIES))
            Host.refuse("Charset.forName(\"" + name + "\")");
        return null;
    }

    public final String name() { return name; }
    public String displayName() { return name; }
    @Override public final String toString() { return name; }
    @Override public final int hashCode() { return name.hashCode(); }
    @Override public final boolean equals(Object other) { return this == other; }
    @Override public final int compareTo(Charset other) { return name.compareToIgnoreCase(other.name); }
}
