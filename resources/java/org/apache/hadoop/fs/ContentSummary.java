package org.apache.hadoop.fs;

import shufflescope.runtime.Unsupported;

public class ContentSummary {
    long length;
    long fileCount;
    long directoryCount;

    public long getLength() {
        return length;
    }

    public long getFileCount() {
        return fileCount;
    }

    public long getDirectoryCount() {
        return directoryCount;
    }

    @Override
    @Unsupported
    public native String toString();

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof ContentSummary))
            return false;
        ContentSummary summary = (ContentSummary) other;
        return length == summary.length && fileCount == summary.fileCount && directoryCount == summary.directoryCount;
    }

    @Override
    public int hashCode() {
        return (int) (length ^ fileCount ^ directoryCount);
    }
}
