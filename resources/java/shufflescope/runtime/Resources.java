package shufflescope.runtime;

/** The compiler's helper for try-with-resources. */
public final class Resources {
    private Resources() {
    }

    /** If the block has already failed, a failure to close must not hide that. */
    public static void close(AutoCloseable resource, Throwable failure) throws Exception {
        if (resource == null) {
            return;
        }
        try {
            resource.close();
        } catch (Throwable second) {
            if (failure == null) {
                throw second;
            }
            failure.addSuppressed(second);
        }
    }
}
