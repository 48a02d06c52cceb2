/** Sets up the job and runs it. Arguments: [generic options] INPUT OUTPUT. */
public class {{JobDriver}} extends Configured implements Tool {
    public {{JobDriver}}() {
        // These come before the generic options are read, so that -D can override them.
        Configuration conf = new Configuration();
        conf.setBoolean(FileInputFormat.INPUT_DIR_NONRECURSIVE_IGNORE_SUBDIRS, true);
        {{settings}}
        setConf(conf);
    }

    @Override
    public int run(String[] args) throws Exception {
        if (args.length != 2) {
            System.err.println("Usage: {{JobDriver}} [generic options] INPUT OUTPUT");
            ToolRunner.printGenericCommandUsage(System.err);
            return 2;
        }
        Job job = Job.getInstance(getConf(), "{{artifact}}");
        job.setJarByClass({{JobDriver}}.class);

        job.setInputFormatClass({{InputFormat}}.class);
        job.setMapperClass({{JobMapper}}.class);
        job.setMapOutputKeyClass({{Key}}.class);
        job.setMapOutputValueClass({{Value}}.class);
        {{shuffle}}
        job.setReducerClass({{JobReducer}}.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(NullWritable.class);

        FileInputFormat.setInputPaths(job, args[0]);
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        return job.waitForCompletion(true) ? 0 : 1;
    }

    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new {{JobDriver}}(), args));
    }
}
