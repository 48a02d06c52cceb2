package shufflescope.hadoop;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.ArrayWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.GenericWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;

/**
 * The objects of one class as a row of plain values, the leaves. A bean has one for each field, and the fields of a
 * bean within it count as its own. Unlike Fields it goes by the declared types, so every object has the same leaves.
 */
final class Leaves {
    private static final int DEEPEST = 4;

    /** By name, since to hash a Class would change the identity hashes that the program gets afterwards. */
    private static final Map<String, Leaves> KNOWN = new HashMap<>();

    /** For each leaf the fields that lead to it, and its declared class. */
    private final List<Field[]> paths = new ArrayList<>();
    private final List<Class<?>> classes = new ArrayList<>();

    static Leaves of(Class<?> type) {
        Leaves leaves = KNOWN.get(type.getName());
        if (leaves == null) {
            leaves = new Leaves();
            leaves.add(type, new Field[0]);
            KNOWN.put(type.getName(), leaves);
        }
        return leaves;
    }

    private static boolean isBean(Class<?> type) {
        while (Engine.isOwn(type.getName()) && !type.isInterface())
            type = type.getSuperclass();
        return type == Object.class;
    }

    private void add(Class<?> type, Field[] path) {
        if (type == NullWritable.class)
            return;
        if (type != Object.class && isBean(type) && !Modifier.isAbstract(type.getModifiers())
                && path.length < DEEPEST) {
            addFields(type, path);
        } else {
            paths.add(path);
            classes.add(type);
        }
    }

    private void addFields(Class<?> type, Field[] path) {
        if (type == Object.class)
            return;
        addFields(type.getSuperclass(), path);
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) || Modifier.isTransient(field.getModifiers())
                    || field.getName().contains("$"))
                continue;
            field.setAccessible(true);
            Field[] longer = Arrays.copyOf(path, path.length + 1);
            longer[path.length] = field;
            add(field.getType(), longer);
        }
    }

    int count() {
        return paths.size();
    }

    String name(int leaf) {
        List<String> names = new ArrayList<>();
        for (Field field : paths.get(leaf))
            names.add(field.getName());
        return String.join(".", names);
    }

    /** Text, Whole, Float, Double or Other. Only the last cannot be set. */
    char type(int leaf) {
        Class<?> type = classes.get(leaf);
        if (type == String.class || type == Text.class)
            return 'T';
        if (isInt(type) || type == long.class || type == Long.class || type == LongWritable.class)
            return 'W';
        if (type == float.class || type == Float.class || type == FloatWritable.class)
            return 'F';
        return type == double.class || type == Double.class || type == DoubleWritable.class ? 'D' : 'O';
    }

    private static boolean isInt(Class<?> type) {
        return type == int.class || type == Integer.class || type == IntWritable.class;
    }

    boolean isCollection(int leaf) {
        return Collection.class.isAssignableFrom(classes.get(leaf)) || Map.class.isAssignableFrom(classes.get(leaf));
    }

    /** A String or a boxed primitive, which equals() can compare. Null also for what is no data, such as a format. */
    Object get(Object object, int leaf) {
        Field[] path = paths.get(leaf);
        return plain(follow(object, path, path.length), 0);
    }

    private static Object follow(Object object, Field[] path, int length) {
        try {
            for (int i = 0; i < length && object != null; i++)
                object = path[i].get(object);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        return object;
    }

    private static Object plain(Object object, int depth) {
        if (object == null || object instanceof String)
            return object;
        if (object instanceof Number || object instanceof Boolean || object instanceof Character)
            return object instanceof java.math.BigDecimal ? (Object) ((Number) object).doubleValue() : object;
        if (object instanceof Text)
            return object.toString();
        if (object instanceof Enum)
            return ((Enum<?>) object).name();
        if (object instanceof Date)
            return ((Date) object).getTime();
        if (depth > DEEPEST)
            return null;
        if (object instanceof ArrayWritable)
            return plain(((ArrayWritable) object).get(), depth + 1);
        if (object instanceof GenericWritable)
            return plain(((GenericWritable) object).get(), depth + 1);
        List<String> items = itemsOf(object, depth + 1);
        if (items != null)
            return items.toString();
        return object instanceof Writable && !(object instanceof org.apache.hadoop.conf.Configuration)
                ? object.toString()
                : null;
    }

    /** Null unless it holds other values. Those of a set or a map are sorted, since their order is not stored. */
    private static List<String> itemsOf(Object object, int depth) {
        List<String> items = new ArrayList<>();
        if (object.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(object); i++)
                items.add("" + plain(Array.get(object, i), depth));
        } else if (object instanceof Collection) {
            for (Object item : (Collection<?>) object)
                items.add("" + plain(item, depth));
            if (!(object instanceof List))
                Collections.sort(items);
        } else if (object instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) object).entrySet())
                items.add(plain(entry.getKey(), depth) + "=" + plain(entry.getValue(), depth));
            Collections.sort(items);
        } else if (object.getClass() != Object.class && isBean(object.getClass())) {
            for (Field[] path : of(object.getClass()).paths)
                items.add("" + plain(follow(object, path, path.length), depth));
        } else
            return null;
        return items;
    }

    void set(Object object, int leaf, String text) {
        Field[] path = paths.get(leaf);
        Object old = follow(object, path, path.length);
        if (old instanceof Text)
            ((Text) old).set(text);
        else if (old instanceof IntWritable)
            ((IntWritable) old).set(Integer.parseInt(text));
        else if (old instanceof LongWritable)
            ((LongWritable) old).set(Long.parseLong(text));
        else if (old instanceof FloatWritable)
            ((FloatWritable) old).set(Float.parseFloat(text));
        else if (old instanceof DoubleWritable)
            ((DoubleWritable) old).set(Double.parseDouble(text));
        else {
            try {
                path[path.length - 1].set(follow(object, path, path.length - 1), parsed(leaf, text));
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private Object parsed(int leaf, String text) {
        Class<?> type = classes.get(leaf);
        if (type(leaf) == 'O' || Writable.class.isAssignableFrom(type))
            throw new UnsupportedOperationException(name(leaf));
        if (type == String.class)
            return text;
        if (isInt(type))
            return Integer.valueOf(text);
        if (type(leaf) == 'W')
            return Long.valueOf(text);
        if (type(leaf) == 'F')
            return Float.valueOf(text);
        return Double.valueOf(text);
    }
}
