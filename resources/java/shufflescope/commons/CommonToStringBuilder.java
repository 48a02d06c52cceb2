package shufflescope.commons;

import java.lang.reflect.Array;

/** In the default style alone. B is the class of Commons Lang 2 or 3 that extends it. */
public class CommonToStringBuilder<B> {
    private final Object described;
    private final StringBuilder text = new StringBuilder();
    private String separator = "";

    protected CommonToStringBuilder(Object described) {
        this.described = described;
        if (described != null)
            text.append(described.getClass().getName() + "@" + Integer.toHexString(System.identityHashCode(described)) + "[");
    }

    public B append(Object value) {
        return append(null, value);
    }

    public B append(String name, Object value) {
        text.append(separator).append(name == null ? "" : name + "=").append(textOf(value));
        separator = ",";
        return (B) this;
    }

    private static String textOf(Object value) {
        if (value == null || !value.getClass().isArray())
            return value == null ? "<null>" : value.toString();
        StringBuilder elements = new StringBuilder("{");
        for (int i = 0; i < Array.getLength(value); i++)
            elements.append(i > 0 ? "," : "").append(textOf(Array.get(value, i)));
        return elements + "}";
    }

    @Override
    public String toString() {
        return text.append(described == null ? separator + "<null>" : "]").toString();
    }
}
