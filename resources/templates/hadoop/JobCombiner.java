/** Folds records on the map side. Hadoop may run it once, several times or not at all. */
public class {{JobCombiner}} extends Reducer<{{Key}}, {{Value}}, {{Key}}, {{Value}}> {
    {{emitFields}}

    @Override
    protected void reduce({{Key}} key, Iterable<{{Value}}> values, Context {{context}})
            throws IOException, InterruptedException {
        this.{{context}} = {{context}};
        {{makeOutput}}
        {{code}}
    }

    {{emit}}
    {{output}}
}
