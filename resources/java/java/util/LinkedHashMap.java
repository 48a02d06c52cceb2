package java.util;

/** A HashMap whose entries are also on a ring, in the order of their coming or of their last use. */
public class LinkedHashMap<K, V> extends HashMap<K, V> implements Map<K, V> {
    private static final class RingLink<K, V> extends HashMap.Link<K, V> {
        RingLink<K, V> older = this;
        RingLink<K, V> newer = this;

        RingLink(int hash, K key, V value) {
            super(hash, key, value);
        }

        void joinBefore(RingLink<K, V> other) {
            older = other.older;
            newer = other;
            older.newer = this;
            other.older = this;
        }

        void leave() {
            older.newer = newer;
            newer.older = older;
        }
    }

    /** No entry: it lies between the newest and the oldest. */
    private RingLink<K, V> clasp = new RingLink<K, V>(0, null, null);
    private boolean ordersByUse;

    public LinkedHashMap() {}

    public LinkedHashMap(int capacity) {
        super(capacity);
    }

    public LinkedHashMap(int capacity, float loadFactor) {
        super(capacity, loadFactor);
    }

    public LinkedHashMap(int capacity, float loadFactor, boolean ordersByUse) {
        super(capacity, loadFactor);
        this.ordersByUse = ordersByUse;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> others) {
        copyFrom(others, false);
    }

    public void clear() {
        super.clear();
        clasp.older = clasp;
        clasp.newer = clasp;
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
        return false;
    }

    void forget() {
        super.forget();
        clasp = new RingLink<K, V>(0, null, null);
    }

    HashMap.Link<K, V> newLink(int hash, K key, V value) {
        RingLink<K, V> link = new RingLink<K, V>(hash, key, value);
        link.joinBefore(clasp);
        return link;
    }

    HashMap.Link<K, V> used(HashMap.Link<K, V> link) {
        if (ordersByUse && link != clasp.older) {
            ((RingLink<K, V>) link).leave();
            ((RingLink<K, V>) link).joinBefore(clasp);
            modCount++;
        }
        return link;
    }

    void grew() {
        RingLink<K, V> eldest = clasp.newer;
        if (removeEldestEntry(eldest)) super.remove(eldest.key);
    }

    HashMap.Link<K, V> after(HashMap.Link<K, V> link) {
        RingLink<K, V> next = (link == null ? clasp : (RingLink<K, V>) link).newer;
        return next == clasp ? null : next;
    }

    void unlink(HashMap.Link<K, V> link, boolean mayRearrange) {
        super.unlink(link, mayRearrange);
        ((RingLink<K, V>) link).leave();
    }
}
