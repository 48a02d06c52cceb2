package org.apache.log4j;

import java.util.HashMap;
import java.util.Map;
import shufflescope.commons.ErrorLog;

public class Logger {
    private static final Map<String, Logger> BY_NAME = new HashMap<>();

    private final ErrorLog log;

    private Logger(String name) {
        log = new ErrorLog(name);
    }

    public static Logger getLogger(String name) {
        return BY_NAME.computeIfAbsent(name, Logger::new);
    }

    public static Logger getLogger(Class type) {
        return getLogger(type.getName());
    }

    public static Logger getRootLogger() {
        return getLogger("root");
    }

    public final String getName() {
        return log.name();
    }

    public void setLevel(Level level) {
        log.threshold = level == null ? ErrorLog.INFO : level.toInt();
    }

    public boolean isEnabledFor(Priority level) {
        return log.shows(level.toInt());
    }

    public void log(Priority level, Object message) {
        log(level, message, null);
    }

    public void log(Priority level, Object message, Throwable cause) {
        log.print(level.toInt(), message, cause);
    }

    public boolean isTraceEnabled() {
        return isEnabledFor(Level.TRACE);
    }

    public boolean isDebugEnabled() {
        return isEnabledFor(Level.DEBUG);
    }

    public boolean isInfoEnabled() {
        return isEnabledFor(Level.INFO);
    }

    public void trace(Object message) {
        trace(message, null);
    }

    public void trace(Object message, Throwable cause) {
        log(Level.TRACE, message, cause);
    }

    public void debug(Object message) {
        debug(message, null);
    }

    public void debug(Object message, Throwable cause) {
        log(Level.DEBUG, message, cause);
    }

    public void info(Object message) {
        info(message, null);
    }

    public void info(Object message, Throwable cause) {
        log(Level.INFO, message, cause);
    }

    public void warn(Object message) {
        warn(message, null);
    }

    public void warn(Object message, Throwable cause) {
        log(Level.WARN, message, cause);
    }

    public void error(Object message) {
        error(message, null);
    }

    public void error(Object message, Throwable cause) {
        log(Level.ERROR, message, cause);
    }

    public void fatal(Object message) {
        fatal(message, null);
    }

    public void fatal(Object message, Throwable cause) {
        log(Level.FATAL, message, cause);
    }
}
