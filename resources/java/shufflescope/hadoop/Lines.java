package shufflescope.hadoop;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.util.LineReader;

/**
 * The lines of one split. A split is cut at any byte, so each leaves its first line to the split before it, and reads
 * on past its own end to finish its last. It also knows where its line came from, for the picture and for errors.
 */
public final class Lines {
    public static final String LONGEST = "mapreduce.input.linerecordreader.line.maxlength";

    /** The newest of all. */
    static Lines opened;

    /** The one that has read last, and how many lines all have read since a task last set that count to 0. */
    static Lines lastUsed;
    static int linesSinceMark;

    final Path file;
    final long start;
    final boolean isCompressed;

    /** The current line is the `count`th of those from byte `anchor` on. */
    long anchor;
    long count;
    Text line;

    /** Where the current line starts, and where the next one does, in bytes after any unpacking. */
    public long offset;
    public long position;

    private final Configuration conf;
    private final byte[] delimiter;
    private final int longest;
    private final FSDataInputStream stream;
    private final long end;
    private LineReader reader;
    private boolean endsInDelimiter;
    private boolean owesOneMore;

    /** Without a delimiter, a line ends in LF, CR or CR LF. */
    public Lines(Configuration conf, Path file, long start, long length, byte[] delimiter) throws IOException {
        this.conf = conf;
        this.file = file;
        this.start = start;
        this.delimiter = delimiter;
        longest = conf.getInt(LONGEST, Integer.MAX_VALUE);
        stream = file.getFileSystem(conf).open(file);
        CompressionCodec codec = InputFiles.codecOf(conf, file);
        isCompressed = codec != null;
        end = isCompressed ? Long.MAX_VALUE : start + length;
        if (!isCompressed)
            jumpTo(start);
        else if (start == 0)
            reader = new LineReader(codec.createInputStream(stream), conf, delimiter);
        else
            throw new IOException("Cannot seek in " + codec.getClass().getSimpleName() + " compressed stream");
        if (start > 0) {
            advance(reader.readLine(new Text(), 0, mostBytes()));
            anchor = position;
        }
        opened = this;
    }

    /**
     * Reads in the same pieces as on Hadoop, where one piece ends with the split. A line's Text grows with each piece,
     * and its getBytes() shows that.
     */
    private final class SplitReader extends LineReader {
        private long leftOfSplit;

        SplitReader(long splitBytes) throws IOException {
            super(stream, conf, delimiter);
            leftOfSplit = splitBytes;
        }

        @Override
        protected int fillBuffer(InputStream in, byte[] buffer, boolean isInDelimiter) throws IOException {
            endsInDelimiter |= leftOfSplit == 0 && isInDelimiter;
            int count = in.read(buffer, 0, leftOfSplit > 0 ? (int) Math.min(leftOfSplit, buffer.length) : buffer.length);
            leftOfSplit -= Math.max(count, 0);
            return count;
        }

        @Override
        protected void unsetNeedAdditionalRecordAfterSplit() {
            endsInDelimiter = false;
        }
    }

    public static byte[] delimiterOf(Configuration conf) {
        String delimiter = conf.get("textinputformat.record.delimiter");
        return delimiter == null ? null : delimiter.getBytes();
    }

    void jumpTo(long place) throws IOException {
        stream.seek(place);
        reader = new SplitReader(end - place);
        position = place;
        anchor = place;
        count = 0;
    }

    private boolean hasMore() {
        return position <= end || owesOneMore;
    }

    /** A line that is too long anyway is not followed beyond the split's end. */
    private int mostBytes() {
        return (int) Math.max(longest, Math.min(end - position, Integer.MAX_VALUE));
    }

    private void advance(int bytes) {
        position += bytes;
        // The next split cannot recognise a delimiter that is cut in two, so it passes over one more line.
        owesOneMore = delimiter != null && endsInDelimiter && position > end && position - delimiter.length < end;
    }

    public boolean next(Text into) throws IOException {
        return next(into, false);
    }

    /** A line that is too long is skipped. But if it is the split's last, the new API gives its start all the same. */
    public boolean next(Text into, boolean givesLongLastLine) throws IOException {
        while (hasMore()) {
            offset = position;
            int mostKept = offset == 0 ? (int) Math.min(3L + longest, Integer.MAX_VALUE) : longest;
            int bytes = reader.readLine(into, mostKept, mostBytes());
            if (bytes > 0)
                advance(bytes);
            if (offset == 0 && dropByteOrderMark(into))
                bytes -= 3;
            if (bytes == 0)
                return false;
            count++;
            if (delimiter != null && !isCompressed) {
                anchor = offset;
                count = 1;
            }
            if (bytes < longest || (givesLongLastLine && !hasMore())) {
                line = into;
                lastUsed = this;
                linesSinceMark++;
                return true;
            }
        }
        return false;
    }

    private static boolean dropByteOrderMark(Text text) {
        byte[] bytes = text.getBytes();
        if (text.getLength() < 3 || bytes[0] != (byte) 0xEF || bytes[1] != (byte) 0xBB || bytes[2] != (byte) 0xBF)
            return false;
        text.set(bytes, 3, text.getLength() - 3);
        return true;
    }

    /** The current line as the file has it, since the mapper may have changed the object that it was given. */
    Text originalLine() throws IOException {
        if (isCompressed)
            return line;
        Lines again = new Lines(conf, file, 0, end, delimiter);
        again.jumpTo(offset);
        again.owesOneMore = true;
        Text text = new Text();
        again.next(text);
        again.close();
        return text;
    }

    public float progress() {
        return end == start ? 0 : Math.min(1, (position - start) / (float) (end - start));
    }

    public void close() throws IOException {
        reader.close();
    }
}
