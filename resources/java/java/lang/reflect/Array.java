package java.lang.reflect;

public final class Array {
    private Array() {
    }

    public static native Object newInstance(Class<?> element, int length);

    public static native int getLength(Object array);

    public static native Object get(Object array, int index);

    public static native void set(Object array, int index, Object value);
}
