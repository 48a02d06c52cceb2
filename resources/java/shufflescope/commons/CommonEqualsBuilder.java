package shufflescope.commons;

import java.util.Objects;

/** B is the class of Commons Lang 2 or 3 that extends it. */
public class CommonEqualsBuilder<B> {
    private boolean isEqual = true;

    public B append(boolean a, boolean b) {
        return appendSuper(a == b);
    }

    public B append(long a, long b) {
        return appendSuper(a == b);
    }

    public B append(float a, float b) {
        return appendSuper(Float.compare(a, b) == 0);
    }

    public B append(double a, double b) {
        return appendSuper(Double.compare(a, b) == 0);
    }

    public B append(Object a, Object b) {
        return appendSuper(isEqual && Objects.deepEquals(a, b)
                && (a == null || !a.getClass().isArray() || a.getClass() == b.getClass()));
    }

    public B appendSuper(boolean isSo) {
        isEqual &= isSo;
        return (B) this;
    }

    public boolean isEquals() {
        return isEqual;
    }
}
