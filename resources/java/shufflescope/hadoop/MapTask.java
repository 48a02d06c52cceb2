package shufflescope.hadoop;

import java.io.IOException;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;

/** What a map task does under either API: it counts and shows the rows, and sends on what the mapper writes. */
abstract class MapTask extends Task {
    Object split;
    private Splits.Piece piece;
    private long rowsLeft;
    private final Counter rows = getCounter(TaskCounter.MAP_INPUT_RECORDS);
    private Collector collector;

    // The row that the mapper has now. `lines` is null unless that is one line of a file.
    private boolean hasRow;
    private boolean isRowShown;
    private Lines lines;
    private byte[] lineAsRead;
    Object key;
    Object value;

    MapTask(JobConf conf, int number, boolean isWatched) {
        super(conf, TaskType.MAP, number, isWatched);
    }

    final void assign(Splits.Piece piece, long mostRows) {
        this.piece = piece;
        rowsLeft = Math.min(mostRows, piece.records);
    }

    abstract void openReader() throws Exception;

    /** Moves the reader on, without the mapper. */
    abstract boolean readRow() throws Exception;

    /** Takes the next row as a mapper would. */
    abstract boolean fetchRow() throws Exception;

    /** Whether the reader is known to give each line its offset, so that its key need not be waited for. */
    boolean keysAreOffsets() {
        return false;
    }

    abstract void closeReader() throws IOException;

    abstract void runMapper(Sink sink) throws Exception;

    final void openSplit() throws Exception {
        DataInputBuffer in = new DataInputBuffer();
        in.reset(piece.split, piece.split.length);
        split = Splits.read(in, conf);
        openReader();
        if (piece.offset > 0)
            Lines.opened.jumpTo(piece.offset);
        else
            for (long row = 0; row < piece.skipped; row++)
                passRow(row);
    }

    final boolean passRow(long row) throws Exception {
        Engine.passRow(row, Splits.lengthOf(split));
        Lines.linesSinceMark = 0;
        return readRow();
    }

    /** Where the row that was passed last starts, if a task can simply start reading there; else 0. */
    final long offsetOfPlainLine() {
        boolean isOwn = split instanceof TaggedSplit
                ? Engine.isOwn(((TaggedSplit) split).getInputFormatClass().getName())
                : Engine.isOwn(conf.get(MRJobConfig.INPUT_FORMAT_CLASS_ATTR, conf.get(Choices.OLD_INPUT_FORMAT, "")));
        return isOwn ? 0 : offsetOfLine();
    }

    /** Where that row starts, if it is one line of the split's one file, which is not packed; else 0. */
    final long offsetOfLine() {
        Object part = split instanceof TaggedSplit ? ((TaggedSplit) split).split : split;
        return part instanceof CombineFileSplit || Lines.linesSinceMark != 1 || Lines.lastUsed.isCompressed
                ? 0
                : Lines.lastUsed.offset;
    }

    @Override
    public final void run() throws Exception {
        boolean reduces = conf.getNumReduceTasks() > 0;
        Sink sink = reduces ? collector = new Collector(this) : new Output(this, TaskCounter.MAP_OUTPUT_RECORDS);
        openSplit();
        try {
            runMapperPastBadRows(sink);
        } catch (Throwable e) {
            showUnfetchedLine();
            if (reduces)
                collector.showUnplaced(e);
            throw e;
        }
        closeReader();
        sink.close();
    }

    private void runMapperPastBadRows(Sink sink) throws Exception {
        for (int triesLeft = conf.getInt(Checks.BAD_ROWS, 0); triesLeft > 0; triesLeft--) {
            try {
                runMapper(sink);
                return;
            } catch (RuntimeException | IOException e) {
                if (!hasRow)
                    throw e;
                showUnfetchedLine();
                hasRow = false;
                Engine.notice("bad-row", null, e);
            }
        }
        runMapper(sink);
    }

    /** Before the reader is asked for a row. False if the task has had its share. */
    final boolean beginRow() {
        if (isWatched)
            showUnfetchedLine();
        hasRow = false;
        key = null;
        value = null;
        Lines.linesSinceMark = 0;
        return rowsLeft-- > 0;
    }

    /** There is no further row, so what the mapper writes from now on comes from none. Always false. */
    final boolean endRows() {
        if (isWatched)
            Engine.showEndOfRows();
        return false;
    }

    final void countRow() {
        hasRow = true;
        lines = Lines.linesSinceMark == 1 ? Lines.lastUsed : null;
        rows.increment(1);
        Engine.countRow(lines == null ? 0 : lines.position - lines.start);
        isRowShown = !isWatched;
        if (isWatched && lines != null) {
            lineAsRead = lines.line.copyBytes();
            if (keysAreOffsets())
                showLine(String.valueOf(lines.offset));
        }
    }

    /** Any other row is shown only when the mapper fetches it, since a reader may do its work only then. */
    final void showFetchedRow() {
        if (isRowShown || !hasRow)
            return;
        if (lines != null) {
            String text = Fields.line(key, null);
            showLine(key instanceof Text && new String(lineAsRead).startsWith(text) ? "" : text);
            return;
        }
        isRowShown = true;
        byte[] text = rowText().getBytes();
        Engine.showRow(Splits.fileOf(split), 0, piece.skipped + rows.getValue(), text, text.length,
                isKeyApart() ? Fields.line(key, null) : "");
    }

    /** A line is known even if the mapper has not fetched it, or the reader has failed to make a value of it. */
    private void showUnfetchedLine() {
        if (lines != null)
            showFetchedRow();
    }

    private void showLine(String keyText) {
        isRowShown = true;
        Engine.showRow(lines.file.toString(), lines.anchor, lines.count, lineAsRead, lineAsRead.length, keyText);
    }

    /** Shows a split's rows as its task would, but makes no mapper and no output. */
    public static void showRows(String[] settings, int number, byte[] piece, long mostRows) throws Exception {
        MapTask task = (MapTask) newMap(fromPairs(settings), number, piece, mostRows, true);
        task.openSplit();
        try {
            while (task.fetchRow()) {
            }
        } finally {
            task.showUnfetchedLine();
            task.closeReader();
        }
    }

    private boolean isKeyApart() {
        return key instanceof LongWritable && value instanceof Text;
    }

    private String rowText() {
        return Fields.line(isKeyApart() ? null : key, value);
    }

    /** For an error: the file, the anchor and the count as in Engine.showRow, and the row's text if there is a row. */
    public final String[] placeInInput() throws IOException {
        if (!hasRow)
            return new String[] {Splits.fileOf(split), "0", "0"};
        if (lines == null)
            return new String[] {Splits.fileOf(split), "0", "" + (piece.skipped + rows.getValue()), rowText()};
        return new String[] {
                lines.file.toString(), "" + lines.anchor, "" + lines.count, lines.originalLine().toString()};
    }

    /** The key or the value that the mapper has just written, as Fields.of gives it. */
    public final String[] describeWritten(boolean isKey) {
        return Fields.of(isKey ? collector.key : collector.value);
    }

    /** That key and that value themselves, and the task's settings. */
    public final Object[] lastWritten() {
        return new Object[] {collector.key, collector.value, conf};
    }

    public final void combine() throws Exception {
        if (collector == null)
            collector = new Collector(this);
        collector.combine();
    }

    @Override
    public float getProgress() {
        return lines == null ? 0 : lines.progress();
    }
}
