import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Permission;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * The JVM's half of record.py: Recorder SCRATCH LIBRARIES SOURCE... compiles and runs each source apart from the others.
 * The Nth leaves in SCRATCH/N either "errors" (javac's, as "line: text") or "out", and "thrown" if its main threw.
 */
@SuppressWarnings("removal")
public class Recorder {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, null, StandardCharsets.UTF_8);

    private static final class Exit extends Error {}

    /** Turns a program's System.exit into the end of that program alone. */
    private static final class ExitTrap extends SecurityManager {
        @Override
        public void checkPermission(Permission permission) {}

        @Override
        public void checkExit(int status) {
            throw new Exit();
        }
    }

    public static void main(String[] args) throws Exception {
        List<URL> jars = new ArrayList<>();
        for (String jar : args[1].split(File.pathSeparator)) {
            if (!jar.isEmpty()) jars.add(new File(jar).toURI().toURL());
        }
        ClassLoader libraries = new URLClassLoader(jars.toArray(new URL[0]), ClassLoader.getPlatformClassLoader());
        PrintStream ownErrors = System.err;
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        System.setSecurityManager(new ExitTrap());
        try {
            for (int i = 2; i < args.length; i++) {
                Path source = Path.of(args[i]);
                Path results = Files.createDirectory(Path.of(args[0], String.valueOf(i - 2)));
                if (compile(source, args[1], results) && !source.getParent().endsWith("rejected")) run(source, libraries, results);
            }
        } finally {
            System.setSecurityManager(null);
            System.setErr(ownErrors);
        }
        System.exit(0);
    }

    private static boolean compile(Path source, String libraries, Path results) throws IOException {
        List<String> options = new ArrayList<>(List.of("-nowarn", "-d", results.toString(), "-cp", libraries));
        if (!Files.readString(source).contains("lombok.")) options.add("-proc:none");
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        if (JAVAC.getTask(null, FILES, diagnostics, options, null, FILES.getJavaFileObjects(source)).call()) return true;
        List<String> errors = new ArrayList<>();
        for (Diagnostic<?> each : diagnostics.getDiagnostics()) {
            if (each.getKind() == Diagnostic.Kind.ERROR) errors.add(each.getLineNumber() + ": " + each.getMessage(Locale.US));
        }
        Files.write(results.resolve("errors"), errors);
        return false;
    }

    private static void run(Path source, ClassLoader libraries, Path results) throws Exception {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        Locale.setDefault(Locale.US);
        TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
        ClassLoader loader = new URLClassLoader(new URL[] {results.toUri().toURL()}, libraries);
        Thread.currentThread().setContextClassLoader(loader);
        Method main = loader.loadClass(source.getFileName().toString().replace(".java", "")).getMethod("main", String[].class);
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException failure) {
            if (!(failure.getCause() instanceof Exit)) {
                StringWriter trace = new StringWriter();
                failure.getCause().printStackTrace(new PrintWriter(trace));
                Files.writeString(results.resolve("thrown"), trace.toString());
            }
        }
        Files.write(results.resolve("out"), printed.toByteArray());
    }
}
