package java.util;

import shufflescope.runtime.Host;

/**
 * Java turns a long chain of a HashMap into a red-black tree, and that shows in the order of a walk: the root moves to
 * the front, and a new entry goes right behind its parent. This tree is kept for that order alone; keys are still
 * looked up along the chain. Methods that rearrange a chain take its first link, and return the new first.
 */
final class CrowdedBin<K, V> {
    private final RedBlackTree<HashMap.Link<K, V>, Object> tree = new RedBlackTree<>();

    CrowdedBin(HashMap.Link<K, V> first) {
        for (HashMap.Link<K, V> link = first; link != null; link = link.next) plant(link);
    }

    HashMap.Link<K, V> add(HashMap.Link<K, V> first, HashMap.Link<K, V> link) {
        HashMap.Link<K, V> parent = plant(link);
        link.next = parent.next;
        parent.next = link;
        return rootFirst(first);
    }

    void remove(HashMap.Link<K, V> link) {
        RedBlackTree.Node<HashMap.Link<K, V>, Object> node = tree.root.outermost(false);
        while (node.key != link) node = node.neighbour(true);
        tree.delete(node);
    }

    /** Whether the next removal makes the bin a plain chain again. */
    boolean isSparse() {
        return tree.root.right == null || tree.root.left == null || tree.root.left.left == null;
    }

    HashMap.Link<K, V> rootFirst(HashMap.Link<K, V> first) {
        HashMap.Link<K, V> root = tree.root.key;
        root.next = without(first, root);
        return root;
    }

    static <K, V> HashMap.Link<K, V> without(HashMap.Link<K, V> first, HashMap.Link<K, V> link) {
        if (first == link) return link.next;
        HashMap.Link<K, V> before = first;
        while (before.next != link) before = before.next;
        before.next = link.next;
        return first;
    }

    /** Returns the parent that it was given. */
    private HashMap.Link<K, V> plant(HashMap.Link<K, V> link) {
        RedBlackTree.Node<HashMap.Link<K, V>, Object> parent = null;
        boolean side = false;
        for (RedBlackTree.Node<HashMap.Link<K, V>, Object> node = tree.root; node != null; node = node.child(side)) {
            parent = node;
            side = goesRight(link, node.key);
        }
        tree.insert(new RedBlackTree.Node<HashMap.Link<K, V>, Object>(link, null), parent, side);
        return parent == null ? null : parent.key;
    }

    private static boolean goesRight(HashMap.Link<?, ?> link, HashMap.Link<?, ?> other) {
        if (link.hash != other.hash) return link.hash > other.hash;
        Object a = link.key;
        Object b = other.key;
        if (a == null || b == null) return b == null;
        int sign = a.getClass() != b.getClass() ? a.getClass().getName().compareTo(b.getClass().getName())
                : a instanceof Comparable       ? ((Comparable<Object>) a).compareTo(b)
                                                : 0;
        return sign != 0 ? sign > 0 : Host.identityHash(a) > Host.identityHash(b);
    }
}
