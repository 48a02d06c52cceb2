package org.apache.hadoop.mapred;

import java.io.IOException;

public class InvalidJobConfException extends IOException {
    public InvalidJobConfException() {
    }

    public InvalidJobConfException(String message) {
        super(message);
    }
}
