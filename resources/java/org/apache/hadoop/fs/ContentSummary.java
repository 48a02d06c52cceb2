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
    @Unsupported public native String toString();
}
