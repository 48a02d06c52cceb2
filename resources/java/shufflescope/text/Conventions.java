package shufflescope.text;

import java.util.Locale;
import shufflescope.runtime.Host;

/** What a locale decides. A locale is refused only when it is asked for something that we do not know of it. */
public final class Conventions {
    private Conventions() {}

    /** The decimal mark and the mark between groups of digits. */
    public static String numberMarks(Locale locale) {
        switch (locale == null ? "" : locale.toString()) {
            case "": case "en": case "en_US": case "en_GB": case "en_CA": case "en_AU": case "zh": case "zh_CN":
            case "zh_TW": case "ja": case "ja_JP": case "ko": case "ko_KR":
                return ".,";
            case "de": case "de_DE": case "it": case "it_IT": case "pt_BR": case "es_ES":
                return ",.";
            case "fr": case "fr_FR":
                return ",\u202f";
            default:
                return refuse(locale);
        }
    }

    /** Weeks start on Monday, and the first has four days or more. Otherwise on Sunday, and one day is enough. */
    public static boolean hasIsoWeeks(Locale locale) {
        numberMarks(locale);
        return !locale.getCountry().isEmpty() && "GB DE FR IT ES".contains(locale.getCountry());
    }

    public static String[] months(Locale locale, boolean inFull) {
        if (inFull)
            return names(locale, "January February March April May June July August September October November December",
                    "一月 二月 三月 四月 五月 六月 七月 八月 九月 十月 十一月 十二月");
        return names(locale, "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec", "1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月");
    }

    /** From Sunday. */
    public static String[] weekdays(Locale locale, boolean inFull) {
        if (inFull)
            return names(locale, "Sunday Monday Tuesday Wednesday Thursday Friday Saturday", "星期日 星期一 星期二 星期三 星期四 星期五 星期六");
        return names(locale, "Sun Mon Tue Wed Thu Fri Sat", "周日 周一 周二 周三 周四 周五 周六");
    }

    public static String[] halvesOfDay(Locale locale) { return names(locale, "AM PM", "上午 下午"); }
    public static String[] eras(Locale locale) { return names(locale, "BC AD", "公元前 公元"); }

    public static void requireAmerican(Locale locale) {
        if (!isAmerican(locale))
            refuse(locale);
    }

    private static boolean isAmerican(Locale locale) { return locale.equals(Locale.US) || locale.equals(Locale.ENGLISH); }

    private static String[] names(Locale locale, String english, String chinese) {
        boolean isChinese = locale.equals(Locale.CHINA) || locale.equals(Locale.CHINESE);
        return (isAmerican(locale) ? english : isChinese ? chinese : refuse(locale)).split(" ");
    }

    private static String refuse(Locale locale) {
        Host.refuse("Locale " + locale);
        return null;
    }

    /** With zeros before it, up to so many digits. A minus sign does not count. */
    public static String padded(long number, int width) {
        String digits = Long.toString(number);
        if (number < 0)
            return "-" + padded(digits.substring(1), width);
        return padded(digits, width);
    }

    public static String padded(String digits, int width) {
        return digits.length() >= width ? digits : "0".repeat(width - digits.length()).concat(digits);
    }

    public static String grouped(String digits, int size, char mark) {
        StringBuilder text = new StringBuilder(digits);
        for (int at = digits.length() - size; size > 0 && at > 0; at -= size)
            text.insert(at, mark);
        return text.toString();
    }
}
