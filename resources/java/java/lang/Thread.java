package java.lang;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import shufflescope.runtime.Clock;

/** There is one real thread. start() runs the body to its end, which is one of the orders that Java allows. */
public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1;
    public static final int NORM_PRIORITY = 5;
    public static final int MAX_PRIORITY = 10;

    public interface UncaughtExceptionHandler {
        void uncaughtException(Thread thread, Throwable exception);
    }

    private static Thread current;
    private static int unnamedCount;
    private static long lastId = 1;

    final Map<ThreadLocal<?>, Object> locals = new HashMap<>();
    private final Runnable body;
    private long id = ++lastId;
    private String name;
    private int priority = NORM_PRIORITY;
    private UncaughtExceptionHandler handler;
    private boolean hasStarted;
    private boolean hasEnded;
    private boolean isDaemon;
    private boolean isInterrupted;

    public Thread() { this((Runnable) null); }
    public Thread(Runnable body) { this(body, "Thread-" + unnamedCount++); }
    public Thread(String name) { this(null, name); }

    public Thread(Runnable body, String name) {
        this.body = body;
        setName(name);
    }

    public static Thread currentThread() {
        if (current == null) {
            current = new Thread("main");
            current.id = 1;
            current.hasStarted = true;
        }
        return current;
    }

    @Override public void run() {
        if (body != null)
            body.run();
    }

    public void start() {
        if (hasStarted)
            throw new IllegalThreadStateException();
        hasStarted = true;
        Thread starter = currentThread();
        current = this;
        try {
            run();
        } catch (Throwable exception) {
            if (handler != null) {
                handler.uncaughtException(this, exception);
            } else {
                System.err.print("Exception in thread \"" + name + "\" ");
                exception.printStackTrace();
            }
        } finally {
            current = starter;
            hasEnded = true;
        }
    }

    public static void sleep(long millis) throws InterruptedException {
        if (millis < 0)
            throw new IllegalArgumentException("timeout value is negative");
        if (interrupted())
            throw new InterruptedException("sleep interrupted");
        Clock.pass(millis);
    }

    public static void sleep(long millis, int nanos) throws InterruptedException { sleep(millis); }
    /** No other thread is waiting for a turn. */
    public static void yield() {}

    /** A thread that is still alive is one that started this one, and it cannot go on until this one ends. */
    public final void join() throws InterruptedException {
        if (isAlive())
            shufflescope.runtime.Host.refuse("Thread.join");
    }

    public final void join(long millis) throws InterruptedException { join(); }
    public final boolean isAlive() { return hasStarted && !hasEnded; }

    public static boolean interrupted() {
        boolean wasInterrupted = currentThread().isInterrupted;
        current.isInterrupted = false;
        return wasInterrupted;
    }

    public void interrupt() { isInterrupted = true; }
    public boolean isInterrupted() { return isInterrupted; }
    public long getId() { return id; }
    public final String getName() { return name; }
    public final void setName(String name) { this.name = Objects.requireNonNull(name, "name cannot be null"); }
    public final boolean isDaemon() { return isDaemon; }
    public final void setDaemon(boolean isDaemon) { this.isDaemon = isDaemon; }
    public final int getPriority() { return priority; }
    public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) { this.handler = handler; }

    public final void setPriority(int priority) {
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY)
            throw new IllegalArgumentException();
        this.priority = priority;
    }

    @Override public String toString() { return "Thread[" + name + "," + priority + (hasEnded ? ",]" : ",main]"); }
}
