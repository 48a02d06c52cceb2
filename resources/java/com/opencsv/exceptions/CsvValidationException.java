package com.opencsv.exceptions;

public class CsvValidationException extends CsvException {
    public CsvValidationException() {}

    public CsvValidationException(String message) {
        super(message);
    }
}
