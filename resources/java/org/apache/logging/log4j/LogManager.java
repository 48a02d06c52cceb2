package org.apache.logging.log4j;

import shufflescope.commons.ErrorLog;

public class LogManager {
    public static Logger getLogger() {
        return getLogger("");
    }

    public static Logger getLogger(Class<?> type) {
        return getLogger(type.getName());
    }

    public static Logger getLogger(String name) {
        return new Printer(name);
    }

    private static final class Printer extends ErrorLog implements Logger {
        Printer(String name) {
            super(name);
        }

        public String getName() {
            return name();
        }

        public boolean isTraceEnabled() {
            return shows(TRACE);
        }

        public void trace(Object message, Object... arguments) {
            log(TRACE, message, arguments);
        }

        public boolean isDebugEnabled() {
            return shows(DEBUG);
        }

        public void debug(Object message, Object... arguments) {
            log(DEBUG, message, arguments);
        }

        public boolean isInfoEnabled() {
            return shows(INFO);
        }

        public void info(Object message, Object... arguments) {
            log(INFO, message, arguments);
        }

        public boolean isWarnEnabled() {
            return shows(WARN);
        }

        public void warn(Object message, Object... arguments) {
            log(WARN, message, arguments);
        }

        public boolean isErrorEnabled() {
            return shows(ERROR);
        }

        public void error(Object message, Object... arguments) {
            log(ERROR, message, arguments);
        }

        public boolean isFatalEnabled() {
            return shows(FATAL);
        }

        public void fatal(Object message, Object... arguments) {
            log(FATAL, message, arguments);
        }

        private void log(int level, Object message, Object[] arguments) {
            if (shows(level)) format(level, String.valueOf(message), arguments);
        }
    }
}
