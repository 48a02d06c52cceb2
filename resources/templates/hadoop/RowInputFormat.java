/** Reads text files as rows of cells. It skips the header and blank rows. */
public class {{RowInputFormat}} extends FileInputFormat<LongWritable, {{Row}}> {
    /** How the job's input is laid out. Change this to read files of another form. */
    private static {{Layout}} layoutOf(Path file) {
        {{layouts}}
    }

    @Override
    protected boolean isSplitable(JobContext context, Path file) {
        boolean compressed = new CompressionCodecFactory(context.getConfiguration()).getCodec(file) != null;
        return !compressed && layoutOf(file).hasAsciiLineEnds();
    }

    @Override
    public RecordReader<LongWritable, {{Row}}> createRecordReader(InputSplit split, TaskAttemptContext context) {
        return new RowReader();
    }

    /** The key is the number of the line within its split. */
    private static final class RowReader extends RecordReader<LongWritable, {{Row}}> {
        private final LineRecordReader lines = new LineRecordReader();
        private final LongWritable lineNumber = new LongWritable();
        /** For UTF-16 and its kin, whose lines Hadoop's own reader cannot find. */
        private BufferedReader wholeFile;
        private Path file;
        private {{Layout}} layout;
        private {{Row}} row;

        @Override
        public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
            file = ((FileSplit) split).getPath();
            layout = layoutOf(file);
            lines.initialize(split, context);
            if (!layout.hasAsciiLineEnds()) {
                InputStream bytes = file.getFileSystem(context.getConfiguration()).open(file);
                wholeFile = new BufferedReader(new InputStreamReader(bytes, layout.charset));
            }
            if (((FileSplit) split).getStart() == 0) {
                skipHeader();
            }
        }

        private void skipHeader() throws IOException {
            String line = null;
            for (int i = 0; i < layout.headerLine; i++) {
                line = nextLine();
            }
            if (lineNumber.get() > 0 && !layout.header.equals(line)) {
                throw new IOException(file + ": line " + layout.headerLine + " is not the header " + layout.header);
            }
        }

        private String decode(Text bytes) throws IOException {
            String line = new String(bytes.getBytes(), 0, bytes.getLength(), layout.charset);
            // U+FFFD stands in for bytes that could not be read, unless the file really has that character.
            if (line.contains("\uFFFD") && !Arrays.equals(line.getBytes(layout.charset), bytes.copyBytes())) {
                throw new IOException(file + ": this line is not in " + layout.charset + ": " + line);
            }
            return line;
        }

        private String nextLine() throws IOException {
            String line = null;
            if (wholeFile != null) {
                line = wholeFile.readLine();
            } else if (lines.nextKeyValue()) {
                line = decode(lines.getCurrentValue());
            }
            if (line == null) {
                return null;
            }
            lineNumber.set(lineNumber.get() + 1);
            return lineNumber.get() == 1 && line.startsWith("\uFEFF") ? line.substring(1) : line;
        }

        @Override
        public boolean nextKeyValue() throws IOException {
            for (String line = nextLine(); line != null; line = nextLine()) {
                List<String> cells = layout.cut(line);
                while (cells == null) {
                    String more = nextLine();
                    if (more == null) {
                        throw new IOException(file + ": a quoted cell is still open at the end of a split. If cells "
                                + "hold line breaks, set " + SPLIT_MINSIZE + " above the size of the file.");
                    }
                    line += "\n" + more;
                    cells = layout.cut(line);
                }
                if (!layout.isRecord(line, cells)) {
                    continue;
                }
                if (!layout.fits(cells)) {
                    throw new IOException(file + ": this row has too few or too many cells: " + line);
                }
                row = new {{Row}}(line, cells, layout);
                return true;
            }
            return false;
        }

        @Override
        public LongWritable getCurrentKey() {
            return lineNumber;
        }

        @Override
        public {{Row}} getCurrentValue() {
            return row;
        }

        @Override
        public float getProgress() throws IOException {
            return lines.getProgress();
        }

        @Override
        public void close() throws IOException {
            lines.close();
            if (wholeFile != null) {
                wholeFile.close();
            }
        }
    }
}
