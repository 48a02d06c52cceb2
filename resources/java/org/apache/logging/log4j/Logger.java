package org.apache.logging.log4j;

public interface Logger {
    String getName();
    boolean isTraceEnabled();
    void trace(Object message, Object... arguments);
    boolean isDebugEnabled();
    void debug(Object message, Object... arguments);
    boolean isInfoEnabled();
    void info(Object message, Object... arguments);
    boolean isWarnEnabled();
    void warn(Object message, Object... arguments);
    boolean isErrorEnabled();
    void error(Object message, Object... arguments);
    boolean isFatalEnabled();
    void fatal(Object message, Object... arguments);
}
