package java.lang;

import shufflescope.runtime.Host;
import shufflescope.runtime.Unsupported;

public class Runtime {
    private static final Runtime ONLY = new Runtime();
    private static final long MEMORY = 512L << 20;

    private Runtime() {}

    public static Runtime getRuntime() { return ONLY; }

    public int availableProcessors() { return 1; }
    // Like the clock, these are arbitrary but the same on every run.
    public long maxMemory() { return MEMORY; }
    public long totalMemory() { return MEMORY; }
    public long freeMemory() { return MEMORY / 2; }
    public void gc() { System.gc(); }
    public void exit(int status) { Host.exit(status); }
    public void halt(int status) { Host.exit(status); }

    @Unsupported public native void addShutdownHook(Thread hook);
    @Unsupported public native Object exec(String command);
    @Unsupported public native Object exec(String[] command);
}
