package org.apache.commons.logging;

import shufflescope.commons.ErrorLog;

public abstract class LogFactory {
    public static Log getLog(Class type) {
        return getLog(type.getName());
    }

    public static Log getLog(String name) {
        return new Printer(name);
    }

    private static final class Printer extends ErrorLog implements Log {
        Printer(String name) {
            super(name);
        }

        public boolean isTraceEnabled() {
            return shows(TRACE);
        }

        public void trace(Object message) {
            print(TRACE, message, null);
        }

        public void trace(Object message, Throwable cause) {
            print(TRACE, message, cause);
        }

        public boolean isDebugEnabled() {
            return shows(DEBUG);
        }

        public void debug(Object message) {
            print(DEBUG, message, null);
        }

        public void debug(Object message, Throwable cause) {
            print(DEBUG, message, cause);
        }

        public boolean isInfoEnabled() {
            return shows(INFO);
        }

        public void info(Object message) {
            print(INFO, message, null);
        }

        public void info(Object message, Throwable cause) {
            print(INFO, message, cause);
        }

        public boolean isWarnEnabled() {
            return shows(WARN);
        }

        public void warn(Object message) {
            print(WARN, message, null);
        }

        public void warn(Object message, Throwable cause) {
            print(WARN, message, cause);
        }

        public boolean isErrorEnabled() {
            return shows(ERROR);
        }

        public void error(Object message) {
            print(ERROR, message, null);
        }

        public void error(Object message, Throwable cause) {
            print(ERROR, message, cause);
        }

        public boolean isFatalEnabled() {
            return shows(FATAL);
        }

        public void fatal(Object message) {
            print(FATAL, message, null);
        }

        public void fatal(Object message, Throwable cause) {
            print(FATAL, message, cause);
        }
    }
}
