package java.text;

import java.io.Serializable;

public abstract class Format implements Serializable, Cloneable {
    protected Format() {}

    public abstract StringBuffer format(Object value, StringBuffer text, FieldPosition position);
    public abstract Object parseObject(String text, ParsePosition position);

    public final String format(Object value) { return format(value, new StringBuffer(), new FieldPosition(0)).toString(); }

    public Object parseObject(String text) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Object value = parseObject(text, position);
        if (position.getIndex() == 0)
            throw new ParseException("Format.parseObject(String) failed", position.getErrorIndex());
        return value;
    }

    @Override public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}
