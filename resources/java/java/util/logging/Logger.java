package java.util.logging;

import java.util.HashMap;
import java.util.Map;
import shufflescope.runtime.Host;

/** It prints to standard error, and never what is below INFO. */
public class Logger {
    private static final Map<String, Logger> BY_NAME = new HashMap<>();

    private final String name;
    private Level threshold = Level.INFO;

    private Logger(String name) {
        this.name = name;
    }

    public static Logger getLogger(String name) {
        return BY_NAME.computeIfAbsent(name, Logger::new);
    }

    public static Logger getGlobal() {
        return getLogger("global");
    }

    public String getName() {
        return name;
    }

    public void setLevel(Level level) {
        threshold = level == null ? Level.INFO : level;
    }

    public boolean isLoggable(Level level) {
        return level.intValue() >= threshold.intValue() && threshold != Level.OFF;
    }

    public void log(Level level, String message) {
        if (prints(level)) Host.print(level + " " + name + ": " + message + "\n", true);
    }

    public void log(Level level, String message, Throwable cause) {
        log(level, message);
        if (prints(level) && cause != null) cause.printStackTrace();
    }

    public void log(Level level, String pattern, Object argument) {
        log(level, pattern, new Object[] {argument});
    }

    public void log(Level level, String pattern, Object[] arguments) {
        for (int i = 0; prints(level) && pattern != null && arguments != null && i < arguments.length; i++)
            pattern = pattern.replace("{" + i + "}", String.valueOf(arguments[i]));
        log(level, pattern);
    }

    public void finest(String message) {
        log(Level.FINEST, message);
    }

    public void finer(String message) {
        log(Level.FINER, message);
    }

    public void fine(String message) {
        log(Level.FINE, message);
    }

    public void config(String message) {
        log(Level.CONFIG, message);
    }

    public void info(String message) {
        log(Level.INFO, message);
    }

    public void warning(String message) {
        log(Level.WARNING, message);
    }

    public void severe(String message) {
        log(Level.SEVERE, message);
    }

    private boolean prints(Level level) {
        return isLoggable(level) && level.intValue() >= Level.INFO.intValue();
    }
}
