package org.apache.log4j;

public class Priority {
    private final int rank;
    private final String name;

    Priority(int rank, String name) {
        this.rank = rank;
        this.name = name;
    }

    public final int toInt() {
        return rank;
    }

    public final String toString() {
        return name;
    }
}
