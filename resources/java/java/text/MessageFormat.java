package java.text;

import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import shufflescope.runtime.Host;

/** Fills in {0}, {1,number,#.##} and {2,date,yyyy}. It does not parse, and has no choice formats. */
public class MessageFormat extends Format {
    private static final class Gap {
        String textBefore;
        int index;
        /** Null if the argument's class decides. */
        Format format;
    }

    private final String pattern;
    private final List<Gap> gaps = new ArrayList<>();
    private final String lastText;

    public MessageFormat(String pattern) {
        this.pattern = pattern;
        StringBuilder text = new StringBuilder();
        boolean isQuoted = false;
        for (int at = 0; at < pattern.length(); at++) {
            char c = pattern.charAt(at);
            if (c == '\'' && !pattern.startsWith("''", at)) {
                isQuoted = !isQuoted;
            } else if (c == '{' && !isQuoted) {
                int end = pattern.indexOf('}', at);
                if (end < 0)
                    throw new IllegalArgumentException("Unmatched braces in the pattern.");
                gaps.add(gapOf(text.toString(), pattern.substring(at + 1, end)));
                text.setLength(0);
                at = end;
            } else {
                text.append(c);
                at += c == '\'' ? 1 : 0;
            }
        }
        lastText = text.toString();
    }

    public static String format(String pattern, Object... arguments) { return new MessageFormat(pattern).format(arguments); }

    private Gap gapOf(String textBefore, String inside) {
        if (inside.contains("{") || inside.contains("'"))
            refuse();
        String[] words = (inside.contains(",") ? inside : inside + ",").split(",", 3);
        Gap gap = new Gap();
        gap.textBefore = textBefore;
        try {
            gap.index = Integer.parseInt(words[0]);
        } catch (NumberFormatException notANumber) {
            throw new IllegalArgumentException("can't parse argument number: " + words[0], notANumber);
        }
        if (gap.index < 0)
            throw new IllegalArgumentException("negative argument number: " + gap.index);
        gap.format = formatOf(words[1].trim().toLowerCase(), words.length > 2 ? words[2] : "");
        return gap;
    }

    private Format formatOf(String type, String style) {
        String word = style.trim().toLowerCase();
        switch (type) {
            case "":
                return null;
            case "number":
                return word.isEmpty() ? NumberFormat.getInstance() : word.equals("integer") ? NumberFormat.getIntegerInstance()
                        : word.equals("percent") ? NumberFormat.getPercentInstance()
                        : word.equals("currency") ? NumberFormat.getCurrencyInstance() : new DecimalFormat(style);
            case "date": case "time":
                int size = word.isEmpty() ? DateFormat.DEFAULT : java.util.Arrays.asList("full", "long", "medium", "short").indexOf(word);
                return size < 0 ? new SimpleDateFormat(style) : type.equals("date") ? DateFormat.getDateInstance(size) : DateFormat.getTimeInstance(size);
            case "choice":
                return refuse();
            default:
                throw new IllegalArgumentException("unknown format type: " + type);
        }
    }

    private Format refuse() {
        Host.refuse("MessageFormat(\"" + pattern + "\")");
        return null;
    }

    @Override public final StringBuffer format(Object value, StringBuffer text, FieldPosition position) {
        Object[] arguments = (Object[]) value;
        for (Gap gap : gaps) {
            text.append(gap.textBefore);
            if (arguments == null || gap.index >= arguments.length) {
                text.append("{" + gap.index + "}");
                continue;
            }
            Object argument = arguments[gap.index];
            Format format = gap.format != null ? gap.format : argument instanceof Number ? NumberFormat.getInstance()
                    : argument instanceof Date ? DateFormat.getInstance() : null;
            text.append(format == null || argument == null ? argument : format.format(argument));
        }
        return text.append(lastText);
    }

    @Override public Object parseObject(String text, ParsePosition position) { return refuse(); }
    @Override public boolean equals(Object other) { return other instanceof MessageFormat && ((MessageFormat) other).pattern.equals(pattern); }
    @Override public int hashCode() { return plainText().hashCode(); }

    private String plainText() {
        StringBuilder text = new StringBuilder();
        for (Gap gap : gaps)
            text.append(gap.textBefore);
        return text + lastText;
    }
}
