import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/**
 * Usage: RunProjects FOLDER... Compiles and runs many exported projects in one JVM, which saves seconds on each.
 * A folder holds project/, release.txt with its Java version, and call.txt: the main class, then an argument a line.
 * It gets log.txt and status.txt.
 */
public final class RunProjects {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

    public static void main(String[] folders) throws Exception {
        for (String name : folders) {
            Path folder = Path.of(name);
            try (PrintStream log = new PrintStream(folder.resolve("log.txt").toFile(), StandardCharsets.UTF_8)) {
                System.setOut(log);
                System.setErr(log);
                Files.writeString(folder.resolve("status.txt"), compile(folder) ? run(folder) : "did not compile");
                awaitJobThread();
            }
        }
        System.exit(0);
    }

    /** The local runner reports a failure first and logs its cause afterwards. */
    private static void awaitJobThread() throws InterruptedException {
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getClass().getName().startsWith("org.apache.hadoop.mapred.LocalJobRunner")) {
                thread.join();
            }
        }
    }

    private static boolean compile(Path folder) throws Exception {
        Path classes = Files.createDirectory(folder.resolve("classes"));
        String release = Files.readString(folder.resolve("release.txt"));
        List<String> options = List.of("--release", release, "-nowarn", "-proc:none", "-d", classes.toString());
        try (Stream<Path> files = Files.walk(folder.resolve("project/src"));
                StandardJavaFileManager manager = JAVAC.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            Path[] sources = files.filter(Files::isRegularFile).toArray(Path[]::new);
            return JAVAC.getTask(null, manager, null, options, null, manager.getJavaFileObjects(sources)).call();
        }
    }

    private static String run(Path folder) throws Exception {
        List<String> call = Files.readAllLines(folder.resolve("call.txt"));
        ClassLoader loader = new URLClassLoader(new URL[] {folder.resolve("classes").toUri().toURL()});
        Thread.currentThread().setContextClassLoader(loader);
        Tool driver = (Tool) loader.loadClass(call.get(0)).getConstructor().newInstance();
        try {
            return ToolRunner.run(driver, call.stream().skip(1).toArray(String[]::new)) == 0 ? "succeeded" : "failed";
        } catch (Exception refusal) {
            refusal.printStackTrace();
            return "did not start";
        }
    }
}
