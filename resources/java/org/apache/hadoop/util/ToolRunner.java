package org.apache.hadoop.util;

import java.io.PrintStream;
import org.apache.hadoop.conf.Configuration;

public class ToolRunner {
    public static int run(Configuration conf, Tool tool, String[] args) throws Exception {
        if (conf == null)
            conf = new Configuration();
        String[] rest = new GenericOptionsParser(conf, args).getRemainingArgs();
        tool.setConf(conf);
        return tool.run(rest);
    }

    public static int run(Tool tool, String[] args) throws Exception {
        return run(tool.getConf(), tool, args);
    }

    public static void printGenericCommandUsage(PrintStream out) {
        GenericOptionsParser.printGenericCommandUsage(out);
    }
}
