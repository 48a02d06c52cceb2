package java.lang;

import java.io.PrintStream;
import java.io.PrintWriter;

public class Throwable implements java.io.Serializable {
    private static final int MOST_CAUSES = 20;

    private final String message;
    private Throwable cause;
    private boolean isCauseSet;
    /** A function and a line for each call, the innermost first. The machine reads this field and the cause. */
    private long[] trace;
    private Throwable[] suppressed;
    private boolean keepsSuppressed = true;

    public Throwable() {
        this((String) null);
    }

    public Throwable(String message) {
        this.message = message;
        fillInStackTrace();
    }

    public Throwable(String message, Throwable cause) {
        this(message, cause, true, true);
    }

    public Throwable(Throwable cause) {
        this(cause == null ? null : cause.toString(), cause);
    }

    protected Throwable(String message, Throwable cause, boolean keepsSuppressed, boolean hasTrace) {
        this.message = message;
        this.cause = cause;
        this.isCauseSet = true;
        this.keepsSuppressed = keepsSuppressed;
        if (hasTrace) {
            fillInStackTrace();
        }
    }

    public String getMessage() {
        return message;
    }

    public String getLocalizedMessage() {
        return getMessage();
    }

    public Throwable getCause() {
        return cause;
    }

    public Throwable initCause(Throwable newCause) {
        if (isCauseSet) {
            throw new IllegalStateException("Can't overwrite cause with " + (newCause == null ? "a null" : newCause), this);
        }
        if (newCause == this) {
            throw new IllegalArgumentException("Self-causation not permitted", this);
        }
        cause = newCause;
        isCauseSet = true;
        return this;
    }

    public final void addSuppressed(Throwable other) {
        if (other == this) {
            throw new IllegalArgumentException("Self-suppression not permitted", other);
        }
        if (other == null) {
            throw new NullPointerException("Cannot suppress a null exception.");
        }
        if (keepsSuppressed) {
            Throwable[] earlier = getSuppressed();
            suppressed = new Throwable[earlier.length + 1];
            System.arraycopy(earlier, 0, suppressed, 0, earlier.length);
            suppressed[earlier.length] = other;
        }
    }

    public final Throwable[] getSuppressed() {
        return suppressed == null ? new Throwable[0] : suppressed.clone();
    }

    public Throwable fillInStackTrace() {
        trace = captureTrace();
        return this;
    }

    public StackTraceElement[] getStackTrace() {
        StackTraceElement[] calls = new StackTraceElement[trace == null ? 0 : trace.length / 2];
        for (int i = 0; i < calls.length; i++) {
            String[] names = namesOfCall(trace[2 * i]);
            calls[i] = new StackTraceElement(names[0], names[1], names[2], (int) trace[2 * i + 1]);
        }
        return calls;
    }

    public void printStackTrace() {
        printStackTrace(System.err);
    }

    public void printStackTrace(PrintStream out) {
        out.print(traceText());
    }

    public void printStackTrace(PrintWriter out) {
        out.print(traceText());
    }

    @Override
    public String toString() {
        String text = getLocalizedMessage();
        return text == null ? getClass().getName() : getClass().getName() + ": " + text;
    }

    private String traceText() {
        StringBuilder text = new StringBuilder();
        Throwable current = this;
        for (int i = 0; current != null && i < MOST_CAUSES; i++) {
            text.append(i == 0 ? "" : "Caused by: ").append(current).append('\n');
            for (StackTraceElement call : current.getStackTrace()) {
                text.append("\tat ").append(call).append('\n');
            }
            current = current.getCause();
        }
        return text.toString();
    }

    private native long[] captureTrace();

    /** The class, the method and the file. */
    private static native String[] namesOfCall(long function);
}
