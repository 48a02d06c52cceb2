package com.opencsv;

import com.opencsv.exceptions.CsvException;
import com.opencsv.exceptions.CsvMalformedLineException;
import com.opencsv.exceptions.CsvValidationException;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import shufflescope.runtime.Unsupported;

/** Reads records, whose quoted cells may hold line ends. */
public final class CSVReader implements Closeable, Iterable<String[]> {
    private static final int LONGEST_EXCERPT = 100;

    private final BufferedReader lines;
    private final CSVParser parser = new CSVParser();
    private long linesRead;

    public CSVReader(Reader reader) {
        lines = reader instanceof BufferedReader ? (BufferedReader) reader : new BufferedReader(reader);
    }

    public String[] readNext() throws IOException, CsvValidationException {
        List<String> record = new ArrayList<>();
        long firstLine = linesRead + 1;
        do {
            String line = lines.readLine();
            if (line == null && parser.isPending()) {
                String lost = parser.getPendingText();
                String excerpt = lost.length() > LONGEST_EXCERPT ? lost.substring(0, LONGEST_EXCERPT - 3) + "..." : lost;
                throw new CsvMalformedLineException(
                        "Unterminated quoted field at end of CSV line. Beginning of lost text: [" + excerpt + "]",
                        firstLine, lost);
            }
            if (line == null)
                return null;
            linesRead++;
            Collections.addAll(record, parser.parseLineMulti(line));
        } while (parser.isPending());
        return record.toArray(new String[0]);
    }

    public List<String[]> readAll() throws IOException, CsvException {
        List<String[]> records = new ArrayList<>();
        for (String[] record = readNext(); record != null; record = readNext())
            records.add(record);
        return records;
    }

    @Override
    @Unsupported
    public native Iterator<String[]> iterator();

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
