package java.util.logging;

import java.io.Serializable;

public class Level implements Serializable {
    public static final Level ALL = new Level("ALL", Integer.MIN_VALUE);
    public static final Level FINEST = new Level("FINEST", 300);
    public static final Level FINER = new Level("FINER", 400);
    public static final Level FINE = new Level("FINE", 500);
    public static final Level CONFIG = new Level("CONFIG", 700);
    public static final Level INFO = new Level("INFO", 800);
    public static final Level WARNING = new Level("WARNING", 900);
    public static final Level SEVERE = new Level("SEVERE", 1000);
    public static final Level OFF = new Level("OFF", Integer.MAX_VALUE);

    private final String name;
    private final int rank;

    protected Level(String name, int rank) {
        this.name = name;
        this.rank = rank;
    }

    public String getName() {
        return name;
    }

    public final int intValue() {
        return rank;
    }

    public boolean equals(Object other) {
        return other instanceof Level && ((Level) other).rank == rank;
    }

    public int hashCode() {
        return rank;
    }

    public final String toString() {
        return name;
    }
}
