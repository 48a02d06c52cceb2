package org.apache.log4j;

public class BasicConfigurator {
    /** Loggers print without being set up. */
    public static void configure() {}
}
