import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.Callable;
import org.apache.commons.lang.ArrayUtils;
import org.apache.commons.lang.StringEscapeUtils;
import org.apache.commons.lang.StringUtils;
import org.apache.commons.lang.builder.EqualsBuilder;
import org.apache.commons.lang.builder.HashCodeBuilder;
import org.apache.commons.lang.math.NumberUtils;

public class LangTwo {
    static final Random RANDOM = new Random(11);
    static int checksum;

    static int pick(int bound) {
        return RANDOM.nextInt(bound);
    }

    /**
     * Folds what a call gives, or throws, into the checksum. The JVM words a NullPointerException from its bytecode.
     */
    static void note(Callable<Object> call) {
        String result;
        try {
            result = Arrays.deepToString(new Object[] {call.call()});
        } catch (NullPointerException | ClassCastException e) {
            result = e.getClass().getName();
        } catch (Exception e) {
            result = e.toString();
        }
        checksum = checksum * 31 + result.hashCode();
    }

    static String text(int longest) {
        if (pick(12) == 0) return null;
        String text = "";
        for (int i = pick(longest + 1); i > 0; i--) text += "aaA1,, \t\r\n".charAt(pick(10));
        return text;
    }

    static Object call(int method, String a, String b, int n, int m) {
        switch (method) {
            case 0: return StringUtils.isEmpty(a);
            case 1: return StringUtils.isNotBlank(a);
            case 2: return StringUtils.isNumeric(a);
            case 3: return StringUtils.isAlpha(a);
            case 4: return StringUtils.isAlphanumeric(a);
            case 5: return StringUtils.isWhitespace(a);
            case 6: return StringUtils.isAllUpperCase(a);
            case 7: return StringUtils.trimToNull(a);
            case 8: return StringUtils.trimToEmpty(a);
            case 9: return StringUtils.strip(a);
            case 10: return StringUtils.strip(a, b);
            case 11: return StringUtils.deleteWhitespace(a);
            case 12: return StringUtils.defaultIfBlank(a, b);
            case 13: return StringUtils.equals(a, b);
            case 14: return StringUtils.equalsIgnoreCase(a, b);
            case 15: return StringUtils.startsWith(a, b);
            case 16: return StringUtils.endsWith(a, b);
            case 17: return StringUtils.contains(a, b);
            case 18: return StringUtils.contains(a, ',');
            case 19: return StringUtils.containsIgnoreCase(a, b);
            case 20: return StringUtils.indexOf(a, b);
            case 21: return StringUtils.lastIndexOf(a, b);
            case 22: return StringUtils.countMatches(a, b);
            case 23: return StringUtils.substring(a, n);
            case 24: return StringUtils.substring(a, n, m);
            case 25: return StringUtils.left(a, n);
            case 26: return StringUtils.right(a, n);
            case 27: return StringUtils.substringBefore(a, b);
            case 28: return StringUtils.substringAfter(a, b);
            case 29: return StringUtils.substringBeforeLast(a, b);
            case 30: return StringUtils.substringAfterLast(a, b);
            case 31: return StringUtils.substringBetween(a, b, ",");
            case 32: return StringUtils.split(a);
            case 33: return StringUtils.split(a, ',');
            case 34: return StringUtils.split(a, b);
            case 35: return StringUtils.split(a, b, n);
            case 36: return StringUtils.splitPreserveAllTokens(a, b);
            case 37: return StringUtils.splitPreserveAllTokens(a, b, n);
            case 38: return StringUtils.splitByWholeSeparator(a, b);
            case 39: return StringUtils.splitByWholeSeparatorPreserveAllTokens(a, b);
            case 40: return StringUtils.join(new Object[] {a, n, b});
            case 41: return StringUtils.join(Arrays.asList(a, b, m), b);
            case 42: return StringUtils.join(new String[] {a, b, a}, ',', 1, 3);
            case 43: return StringUtils.replace(a, b, "-");
            case 44: return StringUtils.replaceOnce(a, b, "-");
            case 45: return StringUtils.remove(a, b);
            case 46: return StringUtils.removeStart(a, b);
            case 47: return StringUtils.removeEnd(a, b);
            case 48: return StringUtils.chop(a);
            case 49: return StringUtils.chomp(a);
            case 50: return StringUtils.repeat(b, n);
            case 51: return StringUtils.leftPad(a, n + 4, b);
            case 52: return StringUtils.rightPad(a, n + 4);
            case 53: return StringUtils.center(a, n + 6, b);
            case 54: return StringUtils.upperCase(a);
            case 55: return StringUtils.capitalize(a);
            case 56: return StringUtils.uncapitalize(a);
            case 57: return StringUtils.reverse(a);
            case 58: return NumberUtils.toInt(b, n) + " " + NumberUtils.toDouble(b) + NumberUtils.isDigits(b);
            case 59:
                return ArrayUtils.indexOf(new int[] {1, 2}, n) + " " + ArrayUtils.contains(StringUtils.split(a), b)
                        + ArrayUtils.isEmpty(StringUtils.split(a));
            case 60:
                return new HashCodeBuilder()
                        .append(a)
                        .append(n * 5000000000L)
                        .append(m > 0)
                        .append(m / 3.0)
                        .append(new int[] {n, m})
                        .append('c')
                        .toHashCode();
            case 61: return new EqualsBuilder().append(b, a).append(n / 4, m / 4).isEquals();
            default:
                return StringEscapeUtils.unescapeHtml(
                        "&lt;" + b + "&" + b + "&#6" + b + ";&amp;amp;&euro;&#x4e2d;&none;&");
        }
    }

    public static void main(String[] args) throws Exception {
        for (int method = 0; method < 63; method++) {
            int chosen = method;
            checksum = 0;
            for (int i = 0; i < 120; i++) note(() -> call(chosen, text(7), text(2), pick(12) - 4, pick(12) - 4));
            System.out.println(method + " " + checksum);
        }
    }
}
