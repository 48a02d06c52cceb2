package shufflescope.hadoop;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** The settings behind the MultipleOutputs of either API, which keep them under different names. */
public final class NamedOutputs {
    private final Configuration conf;
    private final String list;
    private final String prefix;

    public NamedOutputs(Configuration conf, String list, String prefix) {
        this.conf = conf;
        this.list = list;
        this.prefix = prefix;
    }

    public List<String> names() {
        List<String> names = new ArrayList<>();
        for (String name : conf.get(list, "").split(" ")) {
            if (!name.isEmpty())
                names.add(name);
        }
        return names;
    }

    public void add(String name, Class<?> format, Class<?> keyClass, Class<?> valueClass) {
        checkName(name);
        if (names().contains(name))
            throw new IllegalArgumentException("Named output '" + name + "' already alreadyDefined");
        conf.set(list, conf.get(list, "") + " " + name);
        conf.set(setting(name, "format"), format.getName());
        conf.set(setting(name, "key"), keyClass.getName());
        conf.set(setting(name, "value"), valueClass.getName());
    }

    public void require(String name) {
        checkName(name);
        if (!names().contains(name))
            throw new IllegalArgumentException("Named output '" + name + "' not defined");
    }

    public String setting(String name, String part) {
        return prefix + ".namedOutput." + name + "." + part;
    }

    public Class classOf(String name, String part) {
        return conf.getClass(setting(name, part), null);
    }

    public void setCounts(boolean counts) {
        conf.setBoolean(prefix + ".counters", counts);
    }

    public boolean counts() {
        return conf.getBoolean(prefix + ".counters", false);
    }

    public static void checkLetters(String name) {
        if (name == null || name.isEmpty())
            throw new IllegalArgumentException("Name cannot be NULL or emtpy");
        for (char next : name.toCharArray()) {
            if (next > 'z' || !Character.isLetterOrDigit(next))
                throw new IllegalArgumentException("Name cannot be have a '" + next + "' char");
        }
    }

    public static void checkNotPart(String name) {
        if (name.equals("part"))
            throw new IllegalArgumentException("output name cannot be 'part'");
    }

    private static void checkName(String name) {
        checkLetters(name);
        checkNotPart(name);
    }
}
