package org.apache.hadoop.fs;

import java.io.IOException;
import java.io.Serializable;

public class FileStatus implements Comparable<Object>, Serializable {
    private final long length;
    private final boolean isDirectory;
    private final short replication;
    private final long blockSize;
    private final long modificationTime;
    private Path path;

    public FileStatus() {
        this(0, false, 0, 0, 0, null);
    }

    public FileStatus(
            long length, boolean isDirectory, int replication, long blockSize, long modificationTime, Path path) {
        this.length = length;
        this.isDirectory = isDirectory;
        this.replication = (short) replication;
        this.blockSize = blockSize;
        this.modificationTime = modificationTime;
        this.path = path;
    }

    public FileStatus(FileStatus other) throws IOException {
        this(other.length, other.isDirectory, other.replication, other.blockSize, other.modificationTime, other.path);
    }

    public long getLen() {
        return length;
    }

    public boolean isFile() {
        return !isDirectory;
    }

    public boolean isDirectory() {
        return isDirectory;
    }

    public final boolean isDir() {
        return isDirectory();
    }

    public boolean isSymlink() {
        return false;
    }

    public long getBlockSize() {
        return blockSize;
    }

    public short getReplication() {
        return replication;
    }

    public long getModificationTime() {
        return modificationTime;
    }

    public long getAccessTime() {
        return 0;
    }

    public String getOwner() {
        return "";
    }

    public String getGroup() {
        return "";
    }

    public Path getPath() {
        return path;
    }

    public void setPath(Path path) {
        this.path = path;
    }

    public int compareTo(FileStatus other) {
        return getPath().compareTo(other.getPath());
    }

    @Override
    public int compareTo(Object other) {
        return compareTo((FileStatus) other);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FileStatus && getPath().equals(((FileStatus) other).getPath());
    }

    @Override
    public int hashCode() {
        return getPath().hashCode();
    }

    @Override
    public String toString() {
        return getClass().getSimpleName() + "{path=" + path + "; isDirectory=" + isDirectory
                + (isDirectory ? ""
                               : "; length=" + length + "; replication=" + replication + "; blocksize=" + blockSize)
                + "; modification_time=" + modificationTime
                + "; access_time=0; owner=; group=; permission=" + (isDirectory ? "rwxrwxrwx" : "rw-rw-rw-")
                + "; isSymlink=false; hasAcl=false; isEncrypted=false; isErasureCoded=false}";
    }
}
