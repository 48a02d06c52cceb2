package org.slf4j;

public interface Logger {
    String getName();
    boolean isTraceEnabled();
    void trace(String pattern, Object... arguments);
    boolean isDebugEnabled();
    void debug(String pattern, Object... arguments);
    boolean isInfoEnabled();
    void info(String pattern, Object... arguments);
    boolean isWarnEnabled();
    void warn(String pattern, Object... arguments);
    boolean isErrorEnabled();
    void error(String pattern, Object... arguments);
}
