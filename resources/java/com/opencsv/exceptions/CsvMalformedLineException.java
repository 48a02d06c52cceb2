package com.opencsv.exceptions;

import java.io.IOException;

public class CsvMalformedLineException extends IOException {
    private final long lineNumber;
    private final String context;

    public CsvMalformedLineException(String message, long lineNumber, String context) {
        super(message);
        this.lineNumber = lineNumber;
        this.context = context;
    }

    public long getLineNumber() {
        return lineNumber;
    }

    public String getContext() {
        return context;
    }
}
