/** One row of the input. Columns count from 0. */
public final class {{Row}} {
    private final String line;
    private final List<String> cells;
    private final {{Layout}} layout;

    {{Row}}(String line, List<String> cells, {{Layout}} layout) {
        this.line = line;
        this.cells = cells;
        this.layout = layout;
    }

    public String getLine() {
        return line;
    }

    public String getString(int column) {
        return cells.get(layout.cellOfColumn[column]);
    }

    public int getInt(int column) {
        return Integer.parseInt(number(column));
    }

    public long getLong(int column) {
        return Long.parseLong(number(column));
    }

    public float getFloat(int column) {
        return Float.parseFloat(number(column));
    }

    public double getDouble(int column) {
        return Double.parseDouble(number(column));
    }

    private String number(int column) {
        return layout.plainNumber({{Layout}}.trim(getString(column)));
    }
}
