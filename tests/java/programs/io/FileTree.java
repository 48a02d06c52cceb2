import java.io.*;
import java.nio.file.*;
import java.util.*;

/** java.io.File and java.nio.file.Files change one small tree at random. */
public class FileTree {
    interface Call {
        Object run() throws Exception;
    }

    static final Random random = new Random(11);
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
        return text.replace(new File("").getAbsolutePath() + "/", "");
    }

    static String path() {
        return "tree/" + pick("a", "b", "c") + pick("", "", "/a", "/b", "/a/c");
    }

    static String spelling() {
        return pick("", "/", "a/", "../") + pick("a", "b.txt", ".", "..", "a//b", "")
                + pick("", "/", "/c", "/../d", "/.e");
    }

    static Object use(File file, File other) throws IOException {
        switch (dice(12)) {
        case 0:
            return file.mkdir();
        case 1:
            return file.mkdirs();
        case 2:
            return file.createNewFile();
        case 3:
            return file.delete();
        case 4:
            return file.renameTo(other);
        case 5:
            String[] names = file.list();
            return names == null ? null : new TreeSet<>(Arrays.asList(names));
        case 6:
        case 7:
            try (Writer out = new FileWriter(file, dice(2) == 0)) {
                out.write("line " + dice(100) + "\n");
            }
            return file.length();
        case 8:
            try (InputStream in = new FileInputStream(file)) {
                return in.available() + new String(in.readAllBytes());
            }
        default:
            return file.exists() + " " + file.isFile() + " " + file.isDirectory();
        }
    }

    static Object use(Path path, Path other) throws IOException {
        CopyOption[] options =
                dice(2) == 0 ? new CopyOption[0] : new CopyOption[] {StandardCopyOption.REPLACE_EXISTING};
        switch (dice(12)) {
        case 0:
            return Files.createDirectory(path);
        case 1:
            return Files.isDirectory(Files.createDirectories(path));
        case 2:
            return Files.createFile(path);
        case 3:
        case 4:
            return Files.deleteIfExists(path);
        case 5:
            return Files.move(path, other, options);
        case 6:
            return Files.copy(path, other, options);
        case 7:
            return Files.list(path).sorted().toArray();
        case 8:
            return Files.write(path, Arrays.asList("n" + dice(1000)),
                    StandardOpenOption.valueOf(pick("APPEND", "CREATE", "CREATE_NEW", "TRUNCATE_EXISTING")));
        case 9:
            return Files.readAllLines(path);
        default:
            return Files.exists(path) + " " + Files.notExists(path) + " " + Files.isRegularFile(path);
        }
    }

    public static void main(String[] args) throws Exception {
        new File("tree").mkdir();
        for (int i = 0; i < 1200; i++) {
            String path = path();
            String other = path();
            boolean isOld = i % 2 == 0;
            fold(path + " " + other,
                    () -> isOld ? use(new File(path), new File(other)) : use(Paths.get(path), Paths.get(other)));
            if (i % 100 == 99) {
                fold("all", () -> Files.walk(Paths.get("tree")).sorted().toArray());
                Files.walk(Paths.get("tree")).sorted(Comparator.reverseOrder()).forEach(each -> each.toFile().delete());
                new File("tree").mkdir();
            }
        }
        for (int i = 0; i < 200; i++) {
            String first = spelling();
            String second = spelling();
            File file = new File(first);
            Path path = Paths.get(first);
            fold("File " + first + " " + second,
                    ()
                            -> Arrays.asList(file, file.getName(), file.getParent(), file.isHidden(), file.hashCode(),
                                    new File(first, second)));
            fold("Path " + first + " " + second,
                    ()
                            -> Arrays.asList(path.getFileName(), path.getParent(), path.getNameCount(),
                                    path.normalize(), path.resolve(second), path.resolveSibling(second),
                                    path.startsWith(second), path.endsWith(second), path.hashCode()));
            fold("relativize " + first + " " + second, () -> path.relativize(Paths.get(second)));
        }
        Path gbk = Files.write(Paths.get("tree/gbk"), "\u4e2d\u6587".getBytes("GBK"));
        show("not UTF-8", () -> Files.readAllLines(gbk));
        show("read leniently", () -> new BufferedReader(new FileReader(gbk.toFile())).readLine().length());
        InputStream held = new FileInputStream(gbk.toFile());
        show("read after deleting", () -> gbk.toFile().delete() + " " + held.read());
        held.close();
        show("read after closing", () -> held.read());
        System.out.println(sum);
    }
}
