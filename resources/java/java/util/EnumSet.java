package java.util;

import java.io.Serializable;

public class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
    private final Class<E> type;
    private final EnumMap<E, Object> map;

    private EnumSet(Class<E> type) {
        this.type = type;
        map = new EnumMap<E, Object>(type);
    }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
        return new EnumSet<E>(type);
    }

    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        EnumSet<E> set = noneOf(type);
        Collections.addAll(set, type.getEnumConstants());
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = noneOf(first.getDeclaringClass());
        set.add(first);
        Collections.addAll(set, rest);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E first, E last) {
        if (first.compareTo(last) > 0) throw new IllegalArgumentException(first + " > " + last);
        EnumSet<E> set = allOf(first.getDeclaringClass());
        set.removeIf(each -> each.compareTo(first) < 0 || each.compareTo(last) > 0);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> others) {
        EnumSet<E> set = allOf(others.type);
        set.removeAll(others);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> others) {
        if (!(others instanceof EnumSet) && others.isEmpty()) throw new IllegalArgumentException("Collection is empty");
        EnumSet<E> set = noneOf(
                others instanceof EnumSet ? ((EnumSet<E>) others).type : others.iterator().next().getDeclaringClass());
        set.addAll(others);
        return set;
    }

    public int size() {
        return map.size();
    }

    public boolean add(E element) {
        return map.put(element, Boolean.TRUE) == null;
    }

    public boolean contains(Object element) {
        return map.containsKey(element);
    }

    public Iterator<E> iterator() {
        return map.keySet().iterator();
    }

    public EnumSet<E> clone() {
        return copyOf(this);
    }
}
