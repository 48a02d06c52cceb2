/** How a text file holds the job's columns. */
final class {{Layout}} {
    private static final String SPACES = " \t\u00A0\u3000\uFEFF";

    final Charset charset;
    /** From 1, or 0 for none. Any lines above it are titles. */
    int headerLine;
    String header;
    int[] cellOfColumn;
    /** Null leaves lines whole. A space stands for any run of spaces and tabs. */
    private String separator;
    private int cellsPerRow;
    private int usedCells;
    private List<String> leftOut = new ArrayList<>();
    private boolean decimalCommas;
    /** Null unless numbers may be written as people write them. */
    private Pattern formattedNumber;

    {{Layout}}(String encoding) {
        charset = Charset.forName(encoding);
    }

    {{Layout}} separator(String text) {
        separator = text;
        return this;
    }

    {{Layout}} header(int line, String text) {
        headerLine = line;
        header = text;
        return this;
    }

    /** A row has this many cells, apart from empty ones after those that are in use. */
    {{Layout}} cells(int perRow, int inUse) {
        cellsPerRow = perRow;
        usedCells = inUse;
        return this;
    }

    /** The cell of each column, from 0. */
    {{Layout}} columnsAt(int... cells) {
        cellOfColumn = cells;
        return this;
    }

    {{Layout}} decimalCommas() {
        decimalCommas = true;
        return this;
    }

    /** The other mark groups thousands. A currency or percent sign is dropped. */
    {{Layout}} formattedNumbers(char decimalMark) {
        char groupMark = decimalMark == '.' ? ',' : '.';
        formattedNumber = Pattern.compile("([-+]?)(?:[A-Z]{0,2}\\p{Sc} ?([-+]?))?"
                + "([1-9]\\d{0,2}(?:[" + groupMark + "'\u00A0\u202F]\\d{3})+|\\d+)(?:[" + decimalMark + "](\\d+))?"
                + "[ \u00A0\u202F]?[\\p{Sc}\u5143%]?");
        return this;
    }

    /** Rows that are no records, such as totals or the header again. */
    {{Layout}} leaveOut(String... rows) {
        leftOut = Arrays.asList(rows);
        return this;
    }

    /** A cell in the spelling that Java's parsers take. */
    String plainNumber(String cell) {
        Matcher parts = formattedNumber == null ? null : formattedNumber.matcher(cell);
        if (parts == null || !parts.matches()) {
            return decimalCommas ? cell.replace(',', '.') : cell;
        }
        String sign = parts.group(1) + (parts.group(2) == null ? "" : parts.group(2));
        return sign + parts.group(3).replaceAll("\\D", "") + (parts.group(4) == null ? "" : "." + parts.group(4));
    }

    boolean hasAsciiLineEnds() {
        return "\n".getBytes(charset).length == 1;
    }

    boolean isRecord(String row, List<String> cells) {
        return (separator == null || !allEmpty(cells)) && !leftOut.contains(row);
    }

    boolean fits(List<String> cells) {
        int count = cells.size();
        return count == cellsPerRow || count >= usedCells && allEmpty(cells.subList(usedCells, count));
    }

    /** The cells of a row, without their quotes and the spaces around them. Null if a quoted cell is still open. */
    List<String> cut(String row) {
        List<String> cells = new ArrayList<>();
        for (int start = 0; separator != null && start <= row.length(); ) {
            int end = nextSeparator(row, start);
            String cell = trim(row.substring(start, end));
            boolean isPartOfRun = cell.isEmpty() && separator.equals(" ");
            if (cell.startsWith("\"")) {
                int opening = row.indexOf('"', start);
                int closing = closingQuote(row, opening);
                if (closing < 0) {
                    return null;
                }
                int next = nextSeparator(row, closing + 1);
                // If text follows the closing quote, the quotes are part of the cell.
                if (trim(row.substring(closing + 1, next)).isEmpty()) {
                    cell = row.substring(opening + 1, closing).replace("\"\"", "\"");
                    end = next;
                }
            }
            if (!isPartOfRun) {
                cells.add(cell);
            }
            start = end + separator.length();
        }
        return cells;
    }

    private int nextSeparator(String row, int from) {
        int at = from;
        boolean tabsToo = separator.equals(" ");
        while (at < row.length() && !row.startsWith(separator, at) && !(tabsToo && row.charAt(at) == '\t')) {
            at++;
        }
        return at;
    }

    private static int closingQuote(String row, int opening) {
        int quote = row.indexOf('"', opening + 1);
        while (quote >= 0 && row.startsWith("\"\"", quote)) {
            quote = row.indexOf('"', quote + 2);
        }
        return quote;
    }

    private static boolean allEmpty(List<String> cells) {
        for (String cell : cells) {
            if (!cell.isEmpty()) {
                return false;
            }
        }
        return true;
    }

    static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && SPACES.indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        while (start < end && SPACES.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(start, end);
    }
}
