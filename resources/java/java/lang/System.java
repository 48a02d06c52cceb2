package java.lang;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import shufflescope.runtime.Clock;
import shufflescope.runtime.Console;
import shufflescope.runtime.Host;
import shufflescope.runtime.Unsupported;

public final class System {
    public static InputStream in = new ByteArrayInputStream(new byte[0]);
    public static PrintStream out = new PrintStream(new Console(false), true);
    public static PrintStream err = new PrintStream(new Console(true), true);

    private static Properties properties;

    private System() {}

    public static void setIn(InputStream stream) { in = stream; }
    public static void setOut(PrintStream stream) { out = stream; }
    public static void setErr(PrintStream stream) { err = stream; }

    public static void exit(int status) { Host.exit(status); }
    public static long currentTimeMillis() { return Clock.millis(); }
    public static long nanoTime() { return Clock.millis() * 1000000; }
    public static int identityHashCode(Object object) { return object == null ? 0 : Host.identityHash(object); }
    public static String lineSeparator() { return "\n"; }
    /** It is only a hint, and the machine collects when it needs to. */
    public static void gc() {}

    public static void arraycopy(Object from, int at, Object to, int toAt, int count) {
        Host.copyArray(from, at, to, toAt, count);
    }

    /** The program sees nothing of the user's environment. */
    public static Map<String, String> getenv() { return Collections.emptyMap(); }
    public static String getenv(String name) { return getenv().get(Objects.requireNonNull(name)); }

    public static Properties getProperties() {
        if (properties == null) {
            properties = new Properties();
            String[] settings = {"file.encoding", "UTF-8", "file.separator", "/", "path.separator", ":",
                    "line.separator", "\n", "java.io.tmpdir", "/tmp", "java.version", "17",
                    "java.specification.version", "17", "os.name", "Linux", "os.arch", "amd64", "user.name", "student",
                    "user.dir", "/user/student", "user.home", "/user/student", "user.language", "en",
                    "user.country", "US"};
            for (int i = 0; i < settings.length; i += 2)
                properties.setProperty(settings[i], settings[i + 1]);
        }
        return properties;
    }

    public static void setProperties(Properties replacement) { properties = replacement; }
    public static String getProperty(String key) { return getProperties().getProperty(checked(key)); }
    public static String getProperty(String key, String fallback) { return getProperties().getProperty(checked(key), fallback); }
    public static String setProperty(String key, String value) { return (String) getProperties().setProperty(checked(key), value); }
    public static String clearProperty(String key) { return (String) getProperties().remove(checked(key)); }

    private static String checked(String key) {
        if (Objects.requireNonNull(key, "key can't be null").isEmpty())
            throw new IllegalArgumentException("key can't be empty");
        return key;
    }

    @Unsupported public static native void load(String path);
    @Unsupported public static native void loadLibrary(String name);
}
