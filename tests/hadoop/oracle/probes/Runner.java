package org.apache.hadoop.mapred;

import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskCounter;

/**
 * Usage: Runner probed|unprobed WORK_DIR PACKAGE... Runs each package's job on Hadoop's local runner. Unprobed, the
 * buffer, the sort and the shuffle are all Hadoop's own, and a line on standard error names each job as it starts.
 */
public final class Runner {
  private static final String[] COUNTERS = {
    "MAP_INPUT_RECORDS", "MAP_OUTPUT_RECORDS", "MAP_OUTPUT_BYTES", "MAP_OUTPUT_MATERIALIZED_BYTES",
    "COMBINE_INPUT_RECORDS", "COMBINE_OUTPUT_RECORDS", "SPILLED_RECORDS", "REDUCE_SHUFFLE_BYTES",
    "REDUCE_INPUT_GROUPS", "REDUCE_INPUT_RECORDS", "REDUCE_OUTPUT_RECORDS"};

  public static void main(String[] args) throws Exception {
    for (int i = 2; i < args.length; i++) run(args[1] + "/" + args[i], args[i], args[0].equals("probed"));
    System.exit(0);
  }

  @SuppressWarnings("unchecked")
  private static void run(String dir, String jobPackage, boolean isProbed) throws Exception {
    Recording.clear();
    Job job = Job.getInstance(new Configuration());
    Configuration conf = job.getConfiguration();
    conf.set("hadoop.tmp.dir", dir + "/tmp");
    conf.set("mapreduce.jobtracker.staging.root.dir", dir + "/tmp/staging");
    conf.setInt("mapreduce.client.completion.pollinterval", 20);
    conf.setInt("mapreduce.client.progressmonitor.pollinterval", 20);
    ((Consumer<Job>) Class.forName(jobPackage + ".OracleSetup").getConstructor().newInstance()).accept(job);
    job.setInputFormatClass(jobPackage.endsWith("_slow_map") ? SlowRows.class : OneMapPerFile.class);
    if (isProbed) {
      conf.setInt("mapreduce.task.io.sort.mb", 16);
      conf.set("map.sort.class", CountingSorter.class.getName());
      conf.set("mapreduce.job.map.output.collector.class", RecordingBuffer.class.getName());
      conf.set("mapreduce.job.reduce.shuffle.consumer.plugin.class", MapOrderShuffle.class.getName());
    } else {
      conf.setLong("mapreduce.task.io.sort.mb", conf.getLong("oracle.capacity", 0) >> 20);
      conf.set("mapreduce.map.sort.spill.percent", conf.get("oracle.spill.percent"));
      System.err.println("Job " + jobPackage);
    }
    org.apache.hadoop.mapreduce.lib.output.FileOutputFormat.setOutputPath(job, new Path(dir + "/out"));
    if (!job.waitForCompletion(false)) {
      Files.writeString(Paths.get(dir, "error.txt"), Recording.failure + "\n");
      return;
    }
    List<String> counters = new ArrayList<>();
    for (String name : COUNTERS) {
      counters.add("\"" + name + "\":" + job.getCounters().findCounter(TaskCounter.valueOf(name)).getValue());
    }
    Files.writeString(Paths.get(dir, "counters.json"), "{" + String.join(",", counters) + "}");
    if (isProbed) Files.writeString(Paths.get(dir, "stages.json"), Recording.json(job.getNumReduceTasks()));
  }
}
