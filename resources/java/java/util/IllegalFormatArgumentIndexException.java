package java.util;

class IllegalFormatArgumentIndexException extends IllegalFormatException {
    IllegalFormatArgumentIndexException() { super("Illegal format argument index = 0"); }
}
