package com.opencsv;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Splits a line as opencsv 5.2 does with its default settings. */
public final class CSVParser {
    /** The start of a quoted cell that goes on in the next line. */
    private String openCell;
    /** Flips at each quote, and lasts from one line to the next. A backslash or a doubled quote escapes only there. */
    private boolean isInCell;

    public String[] parseLine(String line) throws IOException {
        openCell = null;
        String[] cells = parseLineMulti(line);
        String rest = openCell;
        openCell = null;
        if (rest != null)
            throw new IOException("Unterminated quoted field at end of CSV line. Beginning of lost text: ["
                    + rest.substring(0, rest.length() - 1) + "]");
        return cells;
    }

    public String[] parseLineMulti(String line) throws IOException {
        String begun = openCell;
        openCell = null;
        if (line == null)
            return begun == null ? null : new String[] {begun};
        List<String> cells = new ArrayList<>();
        boolean isQuoted = begun != null;
        StringBuilder cell = new StringBuilder(isQuoted ? begun : "");
        for (int at = 0; at < line.length(); at++) {
            char c = line.charAt(at);
            char next = at + 1 < line.length() ? line.charAt(at + 1) : ',';
            boolean mayEscape = isQuoted || isInCell;
            if (c == '\\') {
                if (mayEscape && at + 1 < line.length() && (next == '"' || next == '\\' || next == ','))
                    cell.append(line.charAt(++at));
            } else if (c == '"') {
                if (mayEscape && next == '"') {
                    cell.append(line.charAt(++at));
                } else {
                    isQuoted = !isQuoted;
                    if (at > 2 && line.charAt(at - 1) != ',' && next != ',')
                        addInnerQuote(cell);
                }
                isInCell = !isInCell;
            } else if (c == ',' && !isQuoted) {
                cells.add(cell.toString());
                cell.setLength(0);
                isInCell = false;
            } else {
                cell.append(c);
                isInCell = true;
            }
        }
        if (isQuoted) {
            openCell = cell + "\n";
        } else {
            cells.add(cell.toString());
            isInCell = false;
        }
        return cells.toArray(new String[0]);
    }

    /** A quote away from the commas is part of the cell, unless only blanks come before it. */
    private static void addInnerQuote(StringBuilder cell) {
        if (cell.length() > 0 && cell.chars().allMatch(Character::isWhitespace))
            cell.setLength(0);
        else
            cell.append('"');
    }

    public boolean isPending() {
        return openCell != null;
    }

    public String getPendingText() {
        return openCell == null ? "" : openCell;
    }
}
