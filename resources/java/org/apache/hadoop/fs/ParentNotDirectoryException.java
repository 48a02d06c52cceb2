package org.apache.hadoop.fs;

import java.io.IOException;

public class ParentNotDirectoryException extends IOException {
    public ParentNotDirectoryException() {
    }

    public ParentNotDirectoryException(String message) {
        super(message);
    }
}
