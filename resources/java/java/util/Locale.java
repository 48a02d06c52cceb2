package java.util;

import java.io.Serializable;
import shufflescope.runtime.Host;

public final class Locale implements Cloneable, Serializable {
    public static final Locale ROOT = new Locale(""), ENGLISH = new Locale("en"), CHINESE = new Locale("zh"),
            GERMAN = new Locale("de"), FRENCH = new Locale("fr"), ITALIAN = new Locale("it"),
            JAPANESE = new Locale("ja"), KOREAN = new Locale("ko");
    public static final Locale US = new Locale("en", "US"), UK = new Locale("en", "GB"), CANADA = new Locale("en", "CA"),
            GERMANY = new Locale("de", "DE"), FRANCE = new Locale("fr", "FR"), ITALY = new Locale("it", "IT"),
            JAPAN = new Locale("ja", "JP"), KOREA = new Locale("ko", "KR");
    public static final Locale SIMPLIFIED_CHINESE = new Locale("zh", "CN"), TRADITIONAL_CHINESE = new Locale("zh", "TW"),
            CHINA = SIMPLIFIED_CHINESE, PRC = SIMPLIFIED_CHINESE, TAIWAN = TRADITIONAL_CHINESE;

    private static Locale preferred = US;

    private final String language;
    private final String country;

    public Locale(String language) { this(language, ""); }

    public Locale(String language, String country) {
        this.language = language.toLowerCase();
        this.country = country.toUpperCase();
        // Turkish, Azeri and Lithuanian change case by rules of their own.
        if (this.language.equals("tr") || this.language.equals("az") || this.language.equals("lt"))
            Host.refuse("Locale " + this);
    }

    public static Locale getDefault() { return preferred; }
    public static void setDefault(Locale locale) { preferred = Objects.requireNonNull(locale, "Can't set default locale to NULL"); }

    public String getLanguage() { return language; }
    public String getCountry() { return country; }
    @Override public Object clone() { return new Locale(language, country); }
    @Override public boolean equals(Object other) { return other instanceof Locale && toString().equals(other.toString()); }
    @Override public int hashCode() { return (language.hashCode() * 31 * 31 + country.hashCode()) * 31; }
    @Override public String toString() { return country.isEmpty() ? language : language + "_" + country; }
}
