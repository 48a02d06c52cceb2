package shufflescope.commons;

import java.util.Objects;

/** B is the class of Commons Lang 2 or 3 that extends it. */
public class CommonHashCodeBuilder<B> {
    private final int multiplier;
    private int total;

    protected CommonHashCodeBuilder(int start, int multiplier) {
        if (start % 2 == 0 || multiplier % 2 == 0)
            throw new IllegalArgumentException(
                    "HashCodeBuilder requires an odd " + (start % 2 == 0 ? "initial value" : "multiplier"));
        total = start;
        this.multiplier = multiplier;
    }

    public B append(int value) {
        total = total * multiplier + value;
        return (B) this;
    }

    public B append(boolean value) {
        return append(value ? 0 : 1);
    }

    public B append(long value) {
        return append(Long.hashCode(value));
    }

    public B append(float value) {
        return append(Float.hashCode(value));
    }

    public B append(double value) {
        return append(Double.hashCode(value));
    }

    public B append(Object value) {
        if (value == null || !value.getClass().isArray()) return append(Objects.hashCode(value));
        for (int i = 0; i < java.lang.reflect.Array.getLength(value); i++) {
            if (value instanceof boolean[]) {
                append(((boolean[]) value)[i]);
            } else {
                append(java.lang.reflect.Array.get(value, i));
            }
        }
        return (B) this;
    }

    public B appendSuper(int hash) {
        return append(hash);
    }

    public int toHashCode() {
        return total;
    }

    public int hashCode() {
        return total;
    }
}
