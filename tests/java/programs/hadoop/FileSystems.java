import java.io.*;
import java.net.URI;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.fs.FileSystem;

/** Paths of every form, and a small tree that the local file system changes at random. */
public class FileSystems {
    interface Call {
        Object run() throws Exception;
    }

    static final Random random = new Random(18);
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
        System.out.println(name + ": " + tidy(result(call)));
    }

    /** Folds the result into a sum, which is printed now and then. */
    static void fold(String name, Call call) {
        String text = name + ": " + tidy(result(call));
        sum = sum * 31 + text.hashCode();
        if (++calls % 40 == 0)
            System.out.println(sum + " " + text.substring(0, Math.min(text.length(), 70)).replaceAll("[^ -~]", "?"));
    }

    static String tidy(String text) {
        return text.replace(new File("").getAbsolutePath(), "~");
    }

    static String spelling() {
        return pick("", "", "/", "hdfs://node:9000/", "hdfs:///", "file:///", "//host/", "ab:")
                + pick("in", "a b", ".", "..", "x//y", "", "*.txt", "50%", "a#b")
                + pick("", "", "/", "/part-0", "/..", "/t=1:2");
    }

    static Path path() {
        return new Path("fs/" + pick("a", "b", "c1") + pick("", "", "/a", "/b", "/a/c1"));
    }

    static Object names(FileStatus[] statuses) {
        if (statuses == null)
            return null;
        Set<String> names = new TreeSet<>();
        for (FileStatus status : statuses)
            names.add(status.getPath() + (status.isFile() ? " " + status.getLen() : "/"));
        return names;
    }

    static Object use(FileSystem fs, Path path, Path other) throws IOException {
        switch (dice(12)) {
        case 0:
            return "mkdirs " + fs.mkdirs(path);
        case 1:
            return "delete " + fs.delete(path, dice(2) == 0);
        case 2:
            return other.toString().startsWith(path + "/") ? "into itself" : "rename " + fs.rename(path, other);
        case 3:
        case 4:
            try (FSDataOutputStream out = fs.create(path, dice(2) == 0)) {
                out.writeBytes("n" + dice(1000));
                return "create " + out.getPos();
            }
        case 5:
            try (FSDataOutputStream out = fs.append(path)) {
                out.write('+');
                return "append " + out.getPos();
            }
        case 6:
            try (FSDataInputStream in = fs.open(path)) {
                in.seek(1);
                return in.readLine() + " " + in.getPos();
            }
        case 7:
            return names(fs.listStatus(path));
        case 8:
        case 9:
            String glob =
                    "fs/" + pick("*", "?", "[a-b]", "[^a]*", "{a,c1}", "{a/b,b}", "a", "z*") + pick("", "", "/*", "/a");
            return glob + names(fs.globStatus(new Path(glob)));
        default:
            return fs.exists(path) + " " + fs.isFile(path) + " " + fs.isDirectory(path);
        }
    }

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 250; i++) {
            String first = spelling();
            String second = spelling();
            fold(first, () -> {
                Path path = new Path(first);
                return Arrays.asList(path, path.toUri(), path.getName(), path.getParent(), path.depth(),
                        path.isAbsolute(), path.hashCode());
            });
            fold(first + " + " + second, () -> new Path(first, second));
            fold("suffix " + first, () -> new Path(first).suffix(".tmp"));
            fold("qualified " + first,
                    () -> new Path(first).makeQualified(URI.create("hdfs://usual"), new Path("/home")));
        }
        FileSystem fs = new RawLocalFileSystem();
        fs.initialize(URI.create("file:///"), new Configuration());
        for (int i = 0; i < 600; i++) {
            if (i % 60 == 0)
                fs.delete(new Path("fs"), true);
            Path path = path();
            Path other = path();
            fold(path + " " + other, () -> use(fs, path, other));
        }
        fs.delete(new Path("fs"), true);
        try (FSDataOutputStream out = fs.create(new Path("fs/a/numbers"))) {
            for (int i = 0; i < 3000; i++)
                out.writeInt(i);
        }
        FSDataInputStream in = fs.open(new Path("fs/a/numbers"));
        for (int i = 0; i < 100; i++)
            fold("seek", () -> {
                if (dice(2) == 0)
                    in.seek(4 * dice(3010));
                else
                    in.skip(4 * dice(20));
                return in.readInt() + " " + in.getPos();
            });
        fs.copyFromLocalFile(new Path("fs/a"), new Path("fs/b"));
        show("summary", () -> fs.getContentSummary(new Path("fs")).getLength());
        show("files", () -> {
            Set<Path> all = new TreeSet<>();
            for (RemoteIterator<LocatedFileStatus> files = fs.listFiles(new Path("fs"), true); files.hasNext();)
                all.add(files.next().getPath());
            return all;
        });
        show("filtered", () -> names(fs.listStatus(new Path("fs"), each -> each.getName().equals("b"))));
        show("bad glob", () -> fs.globStatus(new Path("fs/[a")));
        show("status", () -> new FileStatus(5, false, 1, 128, 7, new Path("/a")));
        System.out.println(sum);
    }
}
