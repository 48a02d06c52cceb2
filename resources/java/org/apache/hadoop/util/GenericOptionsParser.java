package org.apache.hadoop.util;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import shufflescope.files.Disk;
import shufflescope.runtime.Host;

/** Takes Hadoop's own options from the front of a command line, up to the first argument that is none of them. */
public class GenericOptionsParser {
    private final Configuration conf;
    private String[] rest = {};
    private boolean isParsed;

    public GenericOptionsParser(String[] args) throws IOException {
        this(new Configuration(), args);
    }

    public GenericOptionsParser(Configuration conf, String[] args) throws IOException {
        this.conf = conf;
        List<String> words = new ArrayList<>();
        for (String word : args == null ? rest : args) {
            if (word.startsWith("-D") && word.length() > 2 && !isOptionValue(words)) {
                words.add("-D");
                words.add(word.substring(2));
            } else {
                words.add(word);
            }
        }
        int end = 0;
        for (; end < words.size() && isOption(words.get(end)); end += 2) {
            if (end + 1 == words.size() || isOption(words.get(end + 1))) {
                printGenericCommandUsage(System.err);
                return;
            }
        }
        // A -D wins over the other options, wherever it stands.
        for (int at = 0; at < end; at += 2) {
            if (!words.get(at).equals("-D"))
                apply(words.get(at), words.get(at + 1));
        }
        for (int at = 0; at < end; at += 2) {
            String[] pair = words.get(at + 1).split("=", 2);
            if (words.get(at).equals("-D") && pair.length == 2)
                conf.set(pair[0], pair[1]);
        }
        conf.setBoolean("mapreduce.client.genericoptionsparser.used", true);
        if (end < words.size() && words.get(end).equals("--"))
            end++;
        rest = words.subList(end, words.size()).toArray(rest);
        isParsed = true;
    }

    /** Whether the next word is the value of an option, or lies behind all options. */
    private static boolean isOptionValue(List<String> before) {
        for (int at = 0; at < before.size(); at += 2) {
            if (!isOption(before.get(at)))
                return true;
        }
        return before.size() % 2 == 1;
    }

    private static boolean isOption(String word) {
        return word.startsWith("-")
                && Arrays.asList("D", "fs", "jt", "conf", "files", "archives", "libjars", "tokenCacheFile")
                           .contains(nameOf(word));
    }

    private static String nameOf(String option) {
        return option.substring(option.startsWith("--") ? 2 : 1);
    }

    private void apply(String option, String value) throws IOException {
        switch (nameOf(option)) {
        case "fs":
            FileSystem.setDefaultUri(conf, value);
            break;
        case "conf":
            conf.addResource(new Path(value));
            break;
        case "files":
            conf.set("tmpfiles", checkedFiles(value));
            break;
        case "archives":
            Host.refuse("the option -archives");
            break;
        default:
            // The rest say where a cluster is, and what it needs.
        }
    }

    private String checkedFiles(String list) throws IOException {
        List<String> files = new ArrayList<>();
        for (String file : list.split(",")) {
            int mark = file.indexOf('#');
            Path path = new Path(mark < 0 ? file : file.substring(0, mark));
            if (Disk.find(path.toString(), Disk.JOB_INPUT) == Disk.NONE)
                throw new FileNotFoundException("File " + path + " does not exist");
            files.add(FileSystem.getLocal(conf).makeQualified(path) + (mark < 0 ? "" : file.substring(mark)));
        }
        return String.join(",", files);
    }

    public String[] getRemainingArgs() {
        return rest.clone();
    }

    public Configuration getConfiguration() {
        return conf;
    }

    public boolean isParseSuccessful() {
        return isParsed;
    }

    public static void printGenericCommandUsage(PrintStream out) {
        out.println("These options may come before the program's own arguments:");
        out.println("-D NAME=VALUE     sets a property");
        out.println("-conf FILE        reads properties from an XML file");
        out.println("-fs URI           names the default file system");
        out.println("-files FILE,...   gives each task these files");
    }
}
