package org.slf4j;

import shufflescope.commons.ErrorLog;

public final class LoggerFactory {
    private LoggerFactory() {}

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

        public void trace(String pattern, Object... arguments) {
            format(TRACE, pattern, arguments);
        }

        public boolean isDebugEnabled() {
            return shows(DEBUG);
        }

        public void debug(String pattern, Object... arguments) {
            format(DEBUG, pattern, arguments);
        }

        public boolean isInfoEnabled() {
            return shows(INFO);
        }

        public void info(String pattern, Object... arguments) {
            format(INFO, pattern, arguments);
        }

        public boolean isWarnEnabled() {
            return shows(WARN);
        }

        public void warn(String pattern, Object... arguments) {
            format(WARN, pattern, arguments);
        }

        public boolean isErrorEnabled() {
            return shows(ERROR);
        }

        public void error(String pattern, Object... arguments) {
            format(ERROR, pattern, arguments);
        }
    }
}
