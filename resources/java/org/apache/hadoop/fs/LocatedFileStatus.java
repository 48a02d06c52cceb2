package org.apache.hadoop.fs;

import java.io.IOException;

public class LocatedFileStatus extends FileStatus {
    LocatedFileStatus(FileStatus status) throws IOException {
        super(status);
    }
}
