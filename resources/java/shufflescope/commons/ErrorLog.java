package shufflescope.commons;

import shufflescope.runtime.Host;

/** What stands behind every logging library. It prints to standard error, from info upwards unless told otherwise. */
public class ErrorLog {
    public static final int TRACE = 5000;
    public static final int DEBUG = 10000;
    public static final int INFO = 20000;
    public static final int WARN = 30000;
    public static final int ERROR = 40000;
    public static final int FATAL = 50000;

    private final String name;
    public int threshold = INFO;

    public ErrorLog(String name) {
        this.name = name;
    }

    public String name() {
        return name;
    }

    public boolean shows(int level) {
        return level >= threshold;
    }

    /** The cause may be null. */
    public void print(int level, Object message, Throwable cause) {
        if (!shows(level)) return;
        String word = level >= FATAL ? "FATAL"
                : level >= ERROR     ? "ERROR"
                : level >= WARN      ? "WARN"
                : level >= INFO      ? "INFO"
                                     : "DEBUG";
        Host.print(word + " " + name + ": " + message + "\n", true);
        if (cause != null) cause.printStackTrace();
    }

    /** Each {} takes an argument, and an exception at the end is the cause. */
    public void format(int level, String pattern, Object[] arguments) {
        if (!shows(level)) return;
        Object[] all = arguments == null ? new Object[0] : arguments;
        Object last = all.length == 0 ? null : all[all.length - 1];
        String[] pieces = String.valueOf(pattern).split("\\{}", all.length + 1);
        StringBuilder text = new StringBuilder(pieces[0]);
        for (int i = 1; i < pieces.length; i++) text.append(all[i - 1]).append(pieces[i]);
        print(level, text, last instanceof Throwable ? (Throwable) last : null);
    }
}
