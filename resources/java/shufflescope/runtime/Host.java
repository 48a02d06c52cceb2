package shufflescope.runtime;

/** What the library asks of the machine that runs it. */
public final class Host {
    private Host() {
    }

    public static native void print(String text, boolean isError);

    /** Ends the program. No finally block runs. */
    public static native void exit(int status);

    /** Ends the run with a message that names what cannot be run. No catch block sees it. */
    public static native void refuse(String what);

    /** 0 for null. */
    public static native int identityHash(Object object);

    /** Arbitrary, but the same on every run. */
    public static native int seed();

    /** With all the checks of System.arraycopy. */
    public static native void copyArray(Object from, int at, Object to, int toAt, int count);

    /** An empty array of the same class. */
    public static native Object newArrayLike(Object array, int length);
}
