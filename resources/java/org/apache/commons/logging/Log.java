package org.apache.commons.logging;

public interface Log {
    boolean isTraceEnabled();
    void trace(Object message);
    void trace(Object message, Throwable cause);
    boolean isDebugEnabled();
    void debug(Object message);
    void debug(Object message, Throwable cause);
    boolean isInfoEnabled();
    void info(Object message);
    void info(Object message, Throwable cause);
    boolean isWarnEnabled();
    void warn(Object message);
    void warn(Object message, Throwable cause);
    boolean isErrorEnabled();
    void error(Object message);
    void error(Object message, Throwable cause);
    boolean isFatalEnabled();
    void fatal(Object message);
    void fatal(Object message, Throwable cause);
}
