package org.apache.hadoop.fs;

/** Hadoop's also writes a hidden .crc file beside each file, which nothing here needs. */
public class LocalFileSystem extends RawLocalFileSystem {
    public FileSystem getRaw() {
        return this;
    }

    public FileSystem getRawFileSystem() {
        return this;
    }

    @Override
    public String toString() {
        return getClass().getName() + "@" + Integer.toHexString(hashCode());
    }
}
