import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.util.*;

/** Configuration, the generic options, ReflectionUtils and Hadoop's StringUtils. */
public class Settings {
    interface Call {
        Object run() throws Exception;
    }

    static final Random random = new Random(15);
    static int sum;
    static int calls;

    static int dice(int sides) {
        return random.nextInt(sides);
    }

    static String pick(String... choices) {
        return choices[dice(choices.length)];
    }

    static String result(Call call) {
        try {
            Object value = call.run();
            return value instanceof byte[]      ? Arrays.toString((byte[]) value)
                    : value instanceof Object[] ? Arrays.toString((Object[]) value)
                                                : String.valueOf(value);
        } catch (NullPointerException | IndexOutOfBoundsException e) {
            return e instanceof NullPointerException ? "null pointer" : "out of bounds";
        } catch (Exception e) {
            return e.toString();
        }
    }

    static void show(String name, Call call) {
        System.out.println(name + ": " + result(call));
    }

    /** Folds the result into a sum, which is printed now and then. */
    static void fold(String name, Call call) {
        String text = name + ": " + result(call);
        sum = sum * 31 + text.hashCode();
        if (++calls % 40 == 0)
            System.out.println(sum + " " + text.substring(0, Math.min(text.length(), 70)).replaceAll("[^ -~]", "?"));
    }

    enum Level { LOW, HIGH }

    static class Hidden extends Configured {
        private Hidden() {
        }
    }

    static class Picky {
        Picky(int number) {
        }
    }

    static class Failing {
        Failing() {
            throw new IllegalStateException("no");
        }
    }

    static class Echo extends Configured implements Tool {
        @Override
        public int run(String[] args) {
            System.out.println(Arrays.toString(args) + " " + getConf().get("k") + " " + getConf().get("j"));
            return args.length;
        }
    }

    static Object use(Configuration conf) {
        String name = pick("a", "b", " a ", "c");
        switch (dice(14)) {
        case 0:
        case 1:
        case 2:
            conf.set(name,
                    pick("7", " 0x1F ", "-0x2", "TRUE", "no", "", "x, y,,z", "${a}", "${b}/${c}", "${none}${a}", "1.5",
                            "HIGH", null));
            return name;
        case 3:
            conf.unset(name.trim());
            return conf.size();
        case 4:
            return conf.getInt(name, -1);
        case 5:
            return conf.getLong(name, -1);
        case 6:
            return conf.getDouble(name, -1);
        case 7:
            return conf.getBoolean(name, dice(2) == 0);
        case 8:
            return conf.getStrings(name);
        case 9:
            return conf.getTrimmedStrings(name);
        case 10:
            return conf.getEnum(name, Level.LOW);
        case 11:
            return new Configuration(conf).get(name, "${b}");
        default:
            return conf.get(name) + " " + conf.getRaw(name);
        }
    }

    public static void main(String[] args) throws Exception {
        Configuration bare = new Configuration(false);
        for (int i = 0; i < 800; i++)
            fold("conf", () -> use(bare));
        Configuration conf = new org.apache.hadoop.mapred.JobConf();
        conf.set("mapred.textoutputformat.separator", ",");
        conf.setInt("mapreduce.job.reduces", 3);
        show("old names",
                ()
                        -> conf.get("mapreduce.output.textoutputformat.separator") + conf.get("mapred.reduce.tasks")
                        + " " + conf.get("io.sort.mb"));
        conf.set("type", "Absent");
        show("no class", () -> conf.getClass("type", null, Writable.class));
        show("wrong class", () -> {
            conf.setClass("type", String.class, Writable.class);
            return conf;
        });
        conf.setClass("type", Text.class, Writable.class);
        show("class", () -> conf.getClass("type", null, Writable.class));
        show("other base", () -> conf.getClass("type", null, Tool.class));
        conf.addResource(new ByteArrayInputStream((
                "<?xml version=\"1.0\"?>\n<configuration><!-- note --><property><name> k </name><value>a &lt; b</value></property>"
                + "<property><name>type</name><value>lost</value></property></configuration>")
                                                          .getBytes()));
        show("XML", () -> conf.get("k") + " " + conf.get("type"));

        for (String line : new String[] {"in out", "-D k=1 -Dj=a=b in out", "in -D k=1", "-D k in", "-x -D k=1 in",
                     "-Dk=1 -- -in", "-jt local -D k= in"})
            ToolRunner.run(new Echo(), line.split(" "));
        show("private", () -> ReflectionUtils.newInstance(Hidden.class, conf).getConf() == conf);
        show("arguments", () -> ReflectionUtils.newInstance(Picky.class, conf));
        show("throws", () -> ReflectionUtils.newInstance(Failing.class, conf));
        show("copy", () -> ReflectionUtils.copy(conf, new Text("from"), new Text()));

        for (int i = 0; i < 100; i++) {
            String text = pick("", "a", ",", "\\") + pick("", ",", "b c", "\\,") + pick("", ",,", " d ", "\\\\");
            fold("split " + text,
                    ()
                            -> Arrays.toString(StringUtils.split(text)) + Arrays.toString(StringUtils.split(text, ','))
                            + StringUtils.split(text, ',').length + StringUtils.getTrimmedStringCollection(text)
                            + StringUtils.escapeString(text));
            fold("unescape " + text, () -> StringUtils.unEscapeString(text));
        }
        show("join",
                ()
                        -> StringUtils.join("-", new String[] {"a", null}) + StringUtils.join(';', Arrays.asList(1, 2))
                        + StringUtils.formatPercent(0.256, 1)
                        + StringUtils.byteToHexString(StringUtils.hexStringToByte("0aff")));
        System.out.println(sum);
    }
}
