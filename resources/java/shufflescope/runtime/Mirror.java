package shufflescope.runtime;

/** What the machine knows about classes. A long here is the address of a field or a method, which only it can give. */
public final class Mirror {
    private Mirror() {
    }

    /** Null if there is none. */
    public static native Class<?> classNamed(String binaryName);

    public static native void initialise(Class<?> type);

    public static native String nameOf(Class<?> type);

    public static native String simpleNameOf(Class<?> type);

    public static native int flagsOf(Class<?> type);

    public static native boolean isLocal(Class<?> type);

    public static native boolean isLibrary(Class<?> type);

    public static native boolean isPrimitive(Class<?> type);

    public static native boolean isSubclass(Class<?> type, Class<?> ancestor);

    /** The superclass, which is Object for an interface, and then the interfaces. */
    public static native Class<?>[] supertypesOf(Class<?> type);

    public static native Class<?> enclosingClassOf(Class<?> type);

    public static native Class<?> elementClassOf(Class<?> type);

    /** None for a class of the library. */
    public static native long[] fieldsOf(Class<?> type);

    /** With the constructors, which are named "<init>". */
    public static native long[] methodsOf(Class<?> type);

    public static native String memberName(long member);

    public static native int memberFlags(long member);

    public static native Class<?> fieldType(long field);

    public static native Class<?> resultType(long method);

    public static native Class<?>[] parameterTypes(long method);

    public static native Object getField(long field, Object object);

    public static native void setField(long field, Object object, Object value);

    public static native Object invoke(long method, Object object, Object[] arguments);
}
