package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

public class AtomicReference<V> implements Serializable {
    private V value;

    public AtomicReference() {}

    public AtomicReference(V value) {
        this.value = value;
    }

    public final V get() {
        return value;
    }

    public final void set(V value) {
        this.value = value;
    }

    public final V getAndSet(V value) {
        V old = this.value;
        this.value = value;
        return old;
    }

    public final boolean compareAndSet(V expected, V value) {
        if (this.value != expected) return false;
        this.value = value;
        return true;
    }

    public final V getAndUpdate(UnaryOperator<V> change) {
        return getAndSet(change.apply(value));
    }

    public final V updateAndGet(UnaryOperator<V> change) {
        return value = change.apply(value);
    }

    public final V accumulateAndGet(V other, BinaryOperator<V> join) {
        return value = join.apply(value, other);
    }

    public String toString() {
        return String.valueOf(value);
    }
}
