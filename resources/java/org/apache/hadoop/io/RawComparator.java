package org.apache.hadoop.io;

import java.util.Comparator;

public interface RawComparator<T> extends Comparator<T> {
    int compare(byte[] a, int aAt, int aCount, byte[] b, int bAt, int bCount);
}
