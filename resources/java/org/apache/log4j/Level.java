package org.apache.log4j;

import shufflescope.commons.ErrorLog;

public class Level extends Priority {
    public static final Level ALL = new Level(Integer.MIN_VALUE, "ALL");
    public static final Level TRACE = new Level(ErrorLog.TRACE, "TRACE");
    public static final Level DEBUG = new Level(ErrorLog.DEBUG, "DEBUG");
    public static final Level INFO = new Level(ErrorLog.INFO, "INFO");
    public static final Level WARN = new Level(ErrorLog.WARN, "WARN");
    public static final Level ERROR = new Level(ErrorLog.ERROR, "ERROR");
    public static final Level FATAL = new Level(ErrorLog.FATAL, "FATAL");
    public static final Level OFF = new Level(Integer.MAX_VALUE, "OFF");

    private Level(int rank, String name) {
        super(rank, name);
    }
}
