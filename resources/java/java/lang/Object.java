package java.lang;

import shufflescope.runtime.Unsupported;

public class Object {
    public Object() {
    }

    public final native Class<?> getClass();

    public native int hashCode();

    public boolean equals(Object other) {
        return this == other;
    }

    public String toString() {
        return getClass().getName() + "@" + Integer.toHexString(hashCode());
    }

    protected Object clone() throws CloneNotSupportedException {
        if (!(this instanceof Cloneable)) {
            throw new CloneNotSupportedException(getClass().getName());
        }
        return shallowCopy();
    }

    /** A JVM does not promise to call it, and this one never does. */
    protected void finalize() throws Throwable {
    }

    @Unsupported
    public final native void wait() throws InterruptedException;

    @Unsupported
    public final native void wait(long milliseconds) throws InterruptedException;

    @Unsupported
    public final native void notify();

    @Unsupported
    public final native void notifyAll();

    private native Object shallowCopy();
}
