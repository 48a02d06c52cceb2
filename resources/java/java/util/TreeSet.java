package java.util;

import java.io.Serializable;

public class TreeSet<E> extends SortedKeys<E> implements NavigableSet<E>, Cloneable, Serializable {
    public TreeSet() {
        super(new TreeMap<E, Object>());
    }

    public TreeSet(Comparator<? super E> order) {
        super(new TreeMap<E, Object>(order));
    }

    public TreeSet(Collection<? extends E> elements) {
        this();
        addAll(elements);
    }

    public TreeSet(SortedSet<E> elements) {
        this(elements.comparator());
        addAll(elements);
    }

    private TreeSet(NavigableMap<E, Object> part) {
        super(part);
    }

    public boolean add(E element) {
        return map.put(element, Boolean.TRUE) == null;
    }

    public boolean remove(Object element) {
        return map.remove(element) != null;
    }

    public boolean addAll(Collection<? extends E> others) {
        boolean areInOrder =
                others instanceof SortedSet && Objects.equals(comparator(), ((SortedSet<?>) others).comparator());
        if (!areInOrder || !(map instanceof TreeMap) || !map.isEmpty()) return super.addAll(others);
        List<Map.Entry<E, Object>> entries = new ArrayList<>();
        for (E each : others) entries.add(new Pairing<E, Object>(each, Boolean.TRUE));
        ((TreeMap<E, Object>) map).buildFrom(entries);
        return !entries.isEmpty();
    }

    public Object clone() {
        try {
            TreeSet<E> copy = (TreeSet<E>) super.clone();
            copy.map = new TreeMap<E, Object>(map);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    NavigableSet<E> viewOf(NavigableMap<E, Object> part) {
        return new TreeSet<E>(part);
    }
}
