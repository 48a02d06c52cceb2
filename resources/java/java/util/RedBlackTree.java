package java.util;

/**
 * A binary tree that keeps itself balanced by two rules: a red node has no red child, and every way down from a node
 * passes equally many black ones. It never compares keys: its user finds the place for each node.
 *
 * Left and right are mirror images, so the code speaks of a side, where true is right.
 */
final class RedBlackTree<K, V> {
    static final class Node<K, V> extends Pairing<K, V> {
        Node<K, V> parent;
        Node<K, V> left;
        Node<K, V> right;
        boolean isRed;

        Node(K key, V value) {
            super(key, value);
        }

        Node<K, V> child(boolean side) {
            return side ? right : left;
        }

        void adopt(boolean side, Node<K, V> child) {
            if (side) {
                right = child;
            } else {
                left = child;
            }
            if (child != null) child.parent = this;
        }

        Node<K, V> outermost(boolean side) {
            Node<K, V> node = this;
            while (node.child(side) != null) node = node.child(side);
            return node;
        }

        /** The next node in order, or the previous one; null at the end. */
        Node<K, V> neighbour(boolean side) {
            if (child(side) != null) return child(side).outermost(!side);
            Node<K, V> node = this;
            while (node.parent != null && node.parent.child(side) == node) node = node.parent;
            return node.parent;
        }
    }

    Node<K, V> root;

    /** The parent is null for the first node. */
    void insert(Node<K, V> node, Node<K, V> parent, boolean side) {
        if (parent == null) {
            root = node;
            return;
        }
        parent.adopt(side, node);
        node.isRed = true;
        while (isRed(node.parent)) {
            Node<K, V> elder = node.parent.parent;
            boolean parentSide = elder.right == node.parent;
            Node<K, V> uncle = elder.child(!parentSide);
            elder.isRed = true;
            if (isRed(uncle)) {
                node.parent.isRed = false;
                uncle.isRed = false;
                node = elder;
            } else {
                if (node == node.parent.child(!parentSide)) lift(node);
                Node<K, V> top = elder.child(parentSide);
                top.isRed = false;
                lift(top);
                break;
            }
        }
        root.isRed = false;
    }

    /** A node with two children stays, and takes over the key and value of the next one, which goes in its place. */
    void delete(Node<K, V> node) {
        if (node.left != null && node.right != null) {
            Node<K, V> next = node.neighbour(true);
            node.key = next.key;
            node.value = next.value;
            node = next;
        }
        Node<K, V> child = node.left != null ? node.left : node.right;
        if (child != null) {
            child.isRed = false;
        } else {
            makeUpForBlack(node);
        }
        replace(node, child);
    }

    /** Adds a black node to the ways down through this one, which are about to lose one. */
    private void makeUpForBlack(Node<K, V> node) {
        for (; node != root && !node.isRed; node = node.parent) {
            Node<K, V> parent = node.parent;
            boolean far = parent.left == node;
            Node<K, V> sibling = parent.child(far);
            if (sibling.isRed) {
                liftAndSwapColours(sibling);
                sibling = parent.child(far);
            }
            if (isRed(sibling.left) || isRed(sibling.right)) {
                if (!isRed(sibling.child(far))) {
                    sibling = sibling.child(!far);
                    liftAndSwapColours(sibling);
                }
                liftAndSwapColours(sibling);
                sibling.child(far).isRed = false;
                return;
            }
            sibling.isRed = true;
        }
        node.isRed = false;
    }

    private void liftAndSwapColours(Node<K, V> node) {
        boolean wasRed = node.isRed;
        node.isRed = node.parent.isRed;
        node.parent.isRed = wasRed;
        lift(node);
    }

    /** A rotation: the node takes its parent's place, and the order of all nodes stays. */
    private void lift(Node<K, V> node) {
        Node<K, V> parent = node.parent;
        boolean side = parent.right == node;
        replace(parent, node);
        parent.adopt(side, node.child(!side));
        node.adopt(!side, parent);
    }

    private void replace(Node<K, V> old, Node<K, V> node) {
        if (old.parent != null) {
            old.parent.adopt(old.parent.right == old, node);
            return;
        }
        root = node;
        if (node != null) node.parent = null;
    }

    private static boolean isRed(Node<?, ?> node) {
        return node != null && node.isRed;
    }
}
