package shufflescope.hadoop;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.ArrayWritable;
import org.apache.hadoop.io.ByteWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.GenericWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.ShortWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VIntWritable;
import org.apache.hadoop.io.VLongWritable;

/**
 * Describes a key or a value for a card, field by field. It looks into the user's objects by reflection and never
 * calls their toString(), which may be missing, wrong or have effects.
 */
public final class Fields {
    private static final int DEEPEST = 4;
    private static final int MOST_FIELDS = 40;
    private static final int MOST_ITEMS = 20;

    /** For readBack, which has a machine to itself. */
    private static Wire wire;

    private Fields() {
    }

    public static void prepare(String[] settings) {
        wire = new Wire(Task.fromPairs(settings));
    }

    /** What a reducer would get from these bytes. */
    public static String[] readBack(byte[] bytes, boolean isKey) throws IOException {
        return of(wire.read(isKey ? wire.keyClass : wire.valueClass, null, bytes, 0, bytes.length));
    }

    /** For each field its name, its text, and a text that is empty unless it is a number. */
    static String[] of(Object object) {
        List<String> fields = new ArrayList<>();
        add("", object, 0, fields);
        return fields.toArray(new String[0]);
    }

    /** The texts of all fields of a record, between tabs. */
    static String line(Object key, Object value) {
        List<String> fields = new ArrayList<>();
        if (key != null)
            add("", key, 0, fields);
        if (value != null)
            add("", value, 0, fields);
        return joinTexts(fields, "\t");
    }

    private static String joinTexts(List<String> fields, String separator) {
        List<String> texts = new ArrayList<>();
        for (int i = 1; i < fields.size(); i += 3)
            texts.add(fields.get(i));
        return String.join(separator, texts);
    }

    static boolean isNumber(Object object) {
        return object instanceof Number || object instanceof IntWritable || object instanceof LongWritable
                || object instanceof DoubleWritable || object instanceof FloatWritable || object instanceof VIntWritable
                || object instanceof VLongWritable || object instanceof ShortWritable || object instanceof ByteWritable;
    }

    private static boolean isOwn(Class<?> type) {
        return Engine.isOwn(type.getName());
    }

    private static void add(String name, Object object, int depth, List<String> fields) {
        if (object instanceof NullWritable || object instanceof Configuration || fields.size() >= 3 * MOST_FIELDS)
            return;
        String text = depth > DEEPEST ? "..." : textOf(object, depth);
        if (text == null)
            addOwnFields(name.isEmpty() ? "" : name + ".", object, object.getClass(), depth, fields);
        else {
            fields.add(name);
            fields.add(text);
            fields.add(isNumber(object) ? "number" : "");
        }
    }

    private static void addOwnFields(String prefix, Object object, Class<?> type, int depth, List<String> fields) {
        if (!isOwn(type))
            return;
        addOwnFields(prefix, object, type.getSuperclass(), depth, fields);
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) || Modifier.isTransient(field.getModifiers())
                    || field.getName().contains("$"))
                continue;
            field.setAccessible(true);
            try {
                add(prefix + field.getName(), field.get(object), depth + 1, fields);
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    /** Null for an object of the user's that has fields. */
    private static String textOf(Object object, int depth) {
        if (object == null)
            return "null";
        if (object instanceof Enum)
            return ((Enum<?>) object).name();
        if (object instanceof Text)
            return new Text((Text) object).toString();
        if (object instanceof ArrayWritable)
            return textOf(((ArrayWritable) object).get(), depth);
        if (object instanceof GenericWritable)
            return inOneText(((GenericWritable) object).get(), depth);
        if (isOwn(object.getClass()) && !isNumber(object))
            return null;
        List<String> items = new ArrayList<>();
        if (object.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(object) && i <= MOST_ITEMS; i++)
                items.add(inOneText(Array.get(object, i), depth));
        } else if (object instanceof Collection) {
            for (Object item : (Collection<?>) object) {
                if (items.size() > MOST_ITEMS)
                    break;
                items.add(inOneText(item, depth));
            }
        } else if (object instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) object).entrySet()) {
                if (items.size() > MOST_ITEMS)
                    break;
                items.add(inOneText(entry.getKey(), depth) + "=" + inOneText(entry.getValue(), depth));
            }
        } else
            return object.toString();
        if (items.size() > MOST_ITEMS)
            items.set(MOST_ITEMS, "...");
        return items.toString();
    }

    private static String inOneText(Object object, int depth) {
        List<String> fields = new ArrayList<>();
        add("", object, depth + 1, fields);
        return fields.size() == 3 ? fields.get(1) : "(" + joinTexts(fields, ", ") + ")";
    }
}
