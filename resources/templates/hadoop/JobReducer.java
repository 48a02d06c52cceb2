/** Is called once for each group. Hadoop refills the one key and value object as the values are read. */
public class {{JobReducer}} extends Reducer<{{Key}}, {{Value}}, Text, NullWritable> {
    private final Text outLine = new Text();
    private Context {{context}};

    @Override
    protected void reduce({{Key}} key, Iterable<{{Value}}> values, Context {{context}})
            throws IOException, InterruptedException {
        this.{{context}} = {{context}};
        {{makeOutput}}
        {{code}}
    }

    /** Writes one line of output: the cells, joined by tabs. */
    private void write(Object... cells) throws IOException, InterruptedException {
        StringJoiner line = new StringJoiner("\t");
        for (Object cell : cells) {
            line.add(String.valueOf(cell));
        }
        outLine.set(line.toString());
        {{context}}.write(outLine, NullWritable.get());
    }
    {{output}}
}
