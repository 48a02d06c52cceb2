package java.text;

/** Callers of format must pass one. Our formats do not fill it in, so it has no methods to ask where a field lies. */
public class FieldPosition {
    private final int field;

    public FieldPosition(int field) { this.field = field; }

    public int getField() { return field; }
}
