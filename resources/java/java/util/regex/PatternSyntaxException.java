package java.util.regex;

public class PatternSyntaxException extends IllegalArgumentException {
    private final String description;
    private final String pattern;
    private final int index;

    public PatternSyntaxException(String description, String pattern, int index) {
        this.description = description;
        this.pattern = pattern;
        this.index = index;
    }

    public String getDescription() { return description; }
    public String getPattern() { return pattern; }
    public int getIndex() { return index; }

    @Override public String getMessage() {
        String message = description + (index >= 0 ? " near index " + index : "") + "\n" + pattern;
        if (index < 0 || pattern == null || index >= pattern.length())
            return message;
        return message + "\n" + pattern.substring(0, index).replaceAll("[^\t]", " ") + "^";
    }
}
