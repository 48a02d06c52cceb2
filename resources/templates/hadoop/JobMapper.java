/** Turns each line of the input into keys and values. */
public class {{JobMapper}} extends Mapper<LongWritable, {{Row}}, {{Key}}, {{Value}}> {
    {{emitFields}}

    @Override
    protected void map(LongWritable position, {{Row}} row, Context context) throws IOException, InterruptedException {
        this.{{context}} = context;
        mapRow({{arguments}});
    }

    private void mapRow({{parameters}}) throws IOException, InterruptedException {
        {{makeOutput}}
        {{code}}
    }

    {{emit}}
    {{output}}
}
