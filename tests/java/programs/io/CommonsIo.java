import java.io.*;
import java.util.*;
import org.apache.commons.io.*;

/** The calls of Commons IO that drivers make. */
public class CommonsIo {
    interface Call {
        Object run() throws Exception;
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

    public static void main(String[] args) throws Exception {
        File folder = new File("commons/out");
        File file = new File(folder, "deep/notes.txt");
        show("missing", () -> FileUtils.readFileToString(file, "UTF-8"));
        FileUtils.writeLines(file, Arrays.asList("one", null, 3));
        FileUtils.writeStringToFile(file, "\u4e2d", "UTF-8", true);
        FileUtils.write(file, "!", true);
        show("lines", () -> FileUtils.readLines(file, "UTF-8"));
        FileUtils.copyFile(file, new File(folder, "copy/notes.txt"));
        show("copy", () -> IOUtils.toString(new FileInputStream("commons/out/copy/notes.txt"), "GBK").length());
        show("stream", () -> IOUtils.readLines(IOUtils.toInputStream("a\r\nb", "UTF-8"), "UTF-8"));
        show("count", () -> IOUtils.copy(new FileInputStream(file), new ByteArrayOutputStream()));
        show("a file is no folder", () -> {
            FileUtils.deleteDirectory(file);
            return "deleted";
        });
        show("in the way", () -> {
            FileUtils.forceMkdir(file);
            return "made";
        });
        FileUtils.cleanDirectory(file.getParentFile());
        show("cleaned", () -> file.getParentFile().list());
        show("delete nothing", () -> {
            FileUtils.forceDelete(file);
            return "deleted";
        });
        FileUtils.deleteDirectory(folder);
        FileUtils.deleteDirectory(folder);
        IOUtils.closeQuietly((Reader) null);
        show("deleted",
                ()
                        -> folder.exists() + " " + FileUtils.deleteQuietly(folder.getParentFile()) + " "
                        + FileUtils.deleteQuietly(null));
    }
}
