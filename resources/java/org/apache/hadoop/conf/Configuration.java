package org.apache.hadoop.conf;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.util.StringUtils;
import shufflescope.files.Disk;
import shufflescope.runtime.Host;

/**
 * Named settings, as text. What the program sets wins over what its XML resources say, and they win over the defaults.
 * A value may hold ${name}, which stands for a system property or another setting.
 */
public class Configuration implements Iterable<Map.Entry<String, String>>, Writable {
    private static final int MOST_SUBSTITUTIONS = 20;

    /** A null value hides a default. */
    private final Map<String, String> own = new HashMap<>();
    private final Map<String, String> fromResources = new HashMap<>();
    private boolean hasDefaults;

    public Configuration() {
        this(true);
    }

    public Configuration(boolean hasDefaults) {
        this.hasDefaults = hasDefaults;
    }

    public Configuration(Configuration other) {
        own.putAll(other.own);
        fromResources.putAll(other.fromResources);
        hasDefaults = other.hasDefaults;
    }

    /** The class path holds no resources here, and Hadoop passes over one that is missing. */
    public static void addDefaultResource(String name) {
    }

    public void addResource(String name) {
    }

    public void addResource(Path path) {
        if (Disk.find(path.toString(), Disk.TEST) != Disk.FILE)
            return;
        try {
            addResource(new FileInputStream(path.toString()));
        } catch (IOException e) {
            throw new RuntimeException(e);
        }
    }

    public void addResource(InputStream xml) {
        try (InputStream in = xml) {
            SettingsXml.read(new String(in.readAllBytes()), fromResources);
        } catch (IOException e) {
            throw new RuntimeException(e);
        }
    }

    public void addResource(Configuration other) {
        fromResources.putAll(other.all());
    }

    public void setQuietMode(boolean isQuiet) {
    }

    public String getRaw(String name) {
        name = Settings.currentName(name.trim());
        String value = own.get(name);
        if (value != null || own.containsKey(name))
            return value;
        value = fromResources.get(name);
        return value == null && hasDefaults ? Settings.DEFAULTS.get(name) : value;
    }

    public String get(String name) {
        return expand(getRaw(name));
    }

    public String get(String name, String otherwise) {
        String value = getRaw(name);
        return expand(value == null ? otherwise : value);
    }

    /** It stops at the first name that has no value. */
    private String expand(String value) {
        String text = value;
        for (int round = 0; round < MOST_SUBSTITUTIONS; round++) {
            if (text == null || !text.contains("${"))
                return text;
            Matcher reference = Pattern.compile("\\$\\{([^}$ ]+)\\}").matcher(text);
            if (!reference.find())
                return text;
            String meaning = System.getProperty(reference.group(1));
            if (meaning == null)
                meaning = getRaw(reference.group(1));
            if (meaning == null)
                return text;
            if (meaning.contains(reference.group()))
                return value;
            text = text.substring(0, reference.start()) + meaning + text.substring(reference.end());
        }
        throw new IllegalStateException("Variable substitution depth too large: " + MOST_SUBSTITUTIONS + " " + value);
    }

    public String getTrimmed(String name) {
        String value = get(name);
        return value == null ? null : value.trim();
    }

    public String getTrimmed(String name, String otherwise) {
        String value = getTrimmed(name);
        return value == null ? otherwise : value;
    }

    public void set(String name, String value) {
        set(name, value, null);
    }

    public void set(String name, String value, String source) {
        if (name == null)
            throw new IllegalArgumentException("Property name must not be null");
        if (value == null)
            throw new IllegalArgumentException("The value of property " + name + " must not be null");
        own.put(Settings.currentName(name.trim()), value);
    }

    public void unset(String name) {
        own.put(Settings.currentName(name), null);
    }

    public void setIfUnset(String name, String value) {
        if (get(name) == null)
            set(name, value);
    }

    /** The digits of "0x1F" or "-0x1F" with their sign, or null. */
    private static String hexDigits(String value) {
        int at = value.startsWith("-") ? 1 : 0;
        return value.startsWith("0x", at) || value.startsWith("0X", at)
                ? value.substring(0, at) + value.substring(at + 2)
                : null;
    }

    public int getInt(String name, int otherwise) {
        String value = getTrimmed(name);
        if (value == null)
            return otherwise;
        String hex = hexDigits(value);
        return hex == null ? Integer.parseInt(value) : Integer.parseInt(hex, 16);
    }

    public long getLong(String name, long otherwise) {
        String value = getTrimmed(name);
        if (value == null)
            return otherwise;
        String hex = hexDigits(value);
        return hex == null ? Long.parseLong(value) : Long.parseLong(hex, 16);
    }

    public int[] getInts(String name) {
        String[] texts = getTrimmedStrings(name);
        int[] numbers = new int[texts.length];
        for (int i = 0; i < numbers.length; i++)
            numbers[i] = Integer.parseInt(texts[i]);
        return numbers;
    }

    public float getFloat(String name, float otherwise) {
        String value = getTrimmed(name);
        return value == null ? otherwise : Float.parseFloat(value);
    }

    public double getDouble(String name, double otherwise) {
        String value = getTrimmed(name);
        return value == null ? otherwise : Double.parseDouble(value);
    }

    public boolean getBoolean(String name, boolean otherwise) {
        String value = getTrimmed(name);
        return "true".equalsIgnoreCase(value) || otherwise && !"false".equalsIgnoreCase(value);
    }

    public void setInt(String name, int value) {
        set(name, String.valueOf(value));
    }

    public void setLong(String name, long value) {
        set(name, String.valueOf(value));
    }

    public void setFloat(String name, float value) {
        set(name, String.valueOf(value));
    }

    public void setDouble(String name, double value) {
        set(name, String.valueOf(value));
    }

    public void setBoolean(String name, boolean value) {
        set(name, String.valueOf(value));
    }

    public void setBooleanIfUnset(String name, boolean value) {
        setIfUnset(name, String.valueOf(value));
    }

    public <T extends Enum<T>> void setEnum(String name, T value) {
        set(name, value.toString());
    }

    public <T extends Enum<T>> T getEnum(String name, T otherwise) {
        String value = getTrimmed(name);
        return value == null ? otherwise : Enum.valueOf(otherwise.getDeclaringClass(), value);
    }

    public void setPattern(String name, Pattern pattern) {
        set(name, pattern.pattern());
    }

    public Pattern getPattern(String name, Pattern otherwise) {
        String value = get(name);
        try {
            return value == null || value.isEmpty() ? otherwise : Pattern.compile(value);
        } catch (PatternSyntaxException e) {
            return otherwise;
        }
    }

    public Collection<String> getStringCollection(String name) {
        return StringUtils.getStringCollection(get(name));
    }

    public String[] getStrings(String name) {
        return StringUtils.getStrings(get(name));
    }

    public String[] getStrings(String name, String... otherwise) {
        return get(name) == null ? otherwise : getStrings(name);
    }

    public Collection<String> getTrimmedStringCollection(String name) {
        return StringUtils.getTrimmedStringCollection(get(name));
    }

    public String[] getTrimmedStrings(String name) {
        return StringUtils.getTrimmedStrings(get(name));
    }

    public String[] getTrimmedStrings(String name, String... otherwise) {
        return get(name) == null ? otherwise : getTrimmedStrings(name);
    }

    public void setStrings(String name, String... values) {
        set(name, StringUtils.arrayToString(values));
    }

    public Class<?> getClassByName(String name) throws ClassNotFoundException {
        Class<?> found = getClassByNameOrNull(name);
        if (found != null)
            return found;
        // Hadoop may well have a class of its own that we lack, so the program must not go on as if it had not.
        if (name.startsWith("org.apache.hadoop."))
            Host.refuse(name);
        throw new ClassNotFoundException("Class " + name + " not found");
    }

    public Class<?> getClassByNameOrNull(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException e) {
            return null;
        }
    }

    private Class<?> requireClass(String name) {
        try {
            return getClassByName(name);
        } catch (ClassNotFoundException e) {
            throw new RuntimeException(e);
        }
    }

    public Class<?> getClass(String name, Class<?> otherwise) {
        String value = getTrimmed(name);
        return value == null ? otherwise : requireClass(value);
    }

    public <U> Class<? extends U> getClass(String name, Class<? extends U> otherwise, Class<U> base) {
        try {
            Class<?> found = getClass(name, otherwise);
            if (found != null)
                checkExtends(found, base);
            return (Class<? extends U>) found;
        } catch (RuntimeException e) {
            throw new RuntimeException(e);
        }
    }

    public Class<?>[] getClasses(String name, Class<?>... otherwise) {
        if (getRaw(name) == null)
            return otherwise;
        String[] names = getTrimmedStrings(name);
        Class<?>[] classes = new Class<?>[ names.length ];
        for (int i = 0; i < names.length; i++)
            classes[i] = requireClass(names[i]);
        return classes;
    }

    public void setClass(String name, Class<?> type, Class<?> base) {
        checkExtends(type, base);
        set(name, type.getName());
    }

    private static void checkExtends(Class<?> type, Class<?> base) {
        if (!base.isAssignableFrom(type))
            throw new RuntimeException(type + " not " + base.getName());
    }

    private Map<String, String> all() {
        Map<String, String> all = new HashMap<>();
        if (hasDefaults)
            all.putAll(Settings.DEFAULTS);
        all.putAll(fromResources);
        for (Map.Entry<String, String> entry : own.entrySet()) {
            if (entry.getValue() == null)
                all.remove(entry.getKey());
            else
                all.put(entry.getKey(), entry.getValue());
        }
        return all;
    }

    public int size() {
        return all().size();
    }

    public void clear() {
        own.clear();
        fromResources.clear();
        hasDefaults = false;
    }

    @Override
    public Iterator<Map.Entry<String, String>> iterator() {
        return all().entrySet().iterator();
    }

    public Map<String, String> getPropsWithPrefix(String prefix) {
        Map<String, String> found = new HashMap<>();
        for (String name : all().keySet()) {
            if (name.startsWith(prefix))
                found.put(name.substring(prefix.length()), get(name));
        }
        return found;
    }

    public Map<String, String> getValByRegex(String regex) {
        Pattern pattern = Pattern.compile(regex);
        Map<String, String> found = new HashMap<>();
        for (String name : all().keySet()) {
            if (pattern.matcher(name).find())
                found.put(name, get(name));
        }
        return found;
    }

    /** Behind each setting Hadoop lists where it came from. We list nothing, as four bytes of zero say. */
    @Override
    public void write(DataOutput out) throws IOException {
        Map<String, String> all = all();
        WritableUtils.writeVInt(out, all.size());
        for (Map.Entry<String, String> entry : all.entrySet()) {
            Text.writeString(out, entry.getKey());
            Text.writeString(out, entry.getValue());
            out.writeInt(0);
        }
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        clear();
        for (int left = WritableUtils.readVInt(in); left > 0; left--) {
            set(Text.readString(in), Text.readString(in));
            for (int sources = in.readInt(); sources > 0; sources--)
                WritableUtils.skipFully(in, in.readInt());
        }
    }

    @Override
    public String toString() {
        return hasDefaults ? "Configuration: core-default.xml, core-site.xml" : "Configuration: ";
    }
}
