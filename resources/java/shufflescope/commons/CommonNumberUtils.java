package shufflescope.commons;

/** What NumberUtils does alike in Commons Lang 2 and 3. */
public class CommonNumberUtils {
    public static int toInt(String text) {
        return toInt(text, 0);
    }

    public static int toInt(String text, int fallback) {
        try {
            return text == null ? fallback : Integer.parseInt(text);
        } catch (NumberFormatException notANumber) {
            return fallback;
        }
    }

    public static long toLong(String text) {
        return toLong(text, 0);
    }

    public static long toLong(String text, long fallback) {
        try {
            return text == null ? fallback : Long.parseLong(text);
        } catch (NumberFormatException notANumber) {
            return fallback;
        }
    }

    public static float toFloat(String text) {
        return toFloat(text, 0);
    }

    public static float toFloat(String text, float fallback) {
        try {
            return text == null ? fallback : Float.parseFloat(text);
        } catch (NumberFormatException notANumber) {
            return fallback;
        }
    }

    public static double toDouble(String text) {
        return toDouble(text, 0);
    }

    public static double toDouble(String text, double fallback) {
        try {
            return text == null ? fallback : Double.parseDouble(text);
        } catch (NumberFormatException notANumber) {
            return fallback;
        }
    }

    public static boolean isDigits(String text) {
        return org.apache.commons.lang3.StringUtils.isNumeric(text);
    }
}
