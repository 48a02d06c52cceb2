package shufflescope.runtime;

/** The time that a program sees. It is the same on every run, and each look moves it on, so waiting for it ends. */
public final class Clock {
    /** 2024-03-15 09:30:00 UTC. */
    private static long now = 1710495000000L;

    private Clock() {}

    public static long millis() { return ++now; }
    public static void pass(long millis) { now += Math.min(millis, Integer.MAX_VALUE); }
}
