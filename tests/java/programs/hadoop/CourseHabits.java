import java.io.ByteArrayInputStream;
import java.security.InvalidParameterException;
import java.util.Arrays;
import java.util.concurrent.Phaser;
import org.apache.commons.lang3.builder.EqualsBuilder;
import org.apache.commons.lang3.builder.HashCodeBuilder;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapred.LineRecordReader.LineReader;
import org.apache.hadoop.util.ProgramDriver;

/** Small things that learners' programs do. */
public class CourseHabits {
    public static class Echo {
        public static void main(String[] args) {
            if (args.length == 0)
                throw new InvalidParameterException("nothing to echo");
            System.out.println(Arrays.toString(args));
        }
    }

    /** Its private overload is never called, so it may need a class that the library lacks. */
    static class Finder {
        private Phaser unused;

        String find(String name) {
            return "found " + name;
        }

        private int find(int number) {
            return unused.arrive();
        }
    }

    public static void main(String[] args) throws Throwable {
        System.out.println(new Finder().find("it"));
        System.out.println(new EqualsBuilder().append(1, 2).build() + " " + new HashCodeBuilder().append("a").build());

        Configuration conf = new Configuration();
        conf.setClass("mapreduce.map.output.compress.codec", BZip2Codec.class, CompressionCodec.class);
        System.out.println(conf.get("mapreduce.map.output.compress.codec") + new BZip2Codec().getDefaultExtension());

        LineReader lines = new LineReader(new ByteArrayInputStream("one\r\ntwo".getBytes()), conf);
        Text line = new Text();
        for (int i = 0; i < 3; i++)
            System.out.println(lines.readLine(line) + " " + line);

        ProgramDriver programs = new ProgramDriver();
        programs.addClass("echo", Echo.class, "Prints its arguments.");
        programs.addClass("again", Echo.class, "The same.");
        for (String[] chosen : new String[][] {{}, {"other"}, {"echo", "a", "b"}, {"again"}}) {
            try {
                System.out.println(programs.run(chosen));
            } catch (IllegalArgumentException e) {
                System.out.println(e);
            }
        }
        try {
            programs.addClass("none", Finder.class, "Has no main.");
        } catch (NoSuchMethodException e) {
            System.out.println(e);
        }
    }
}
