package org.apache.hadoop.mapred;

import java.io.IOException;

public class FileAlreadyExistsException extends IOException {
    public FileAlreadyExistsException() {
    }

    public FileAlreadyExistsException(String message) {
        super(message);
    }
}
