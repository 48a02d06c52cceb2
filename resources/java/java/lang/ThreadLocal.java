package java.lang;

import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

public class ThreadLocal<T> {
    public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
        Objects.requireNonNull(supplier);
        return new ThreadLocal<S>() {
            @Override protected S initialValue() { return supplier.get(); }
        };
    }

    protected T initialValue() { return null; }

    public T get() {
        Map<ThreadLocal<?>, Object> locals = Thread.currentThread().locals;
        if (!locals.containsKey(this))
            locals.put(this, initialValue());
        return (T) locals.get(this);
    }

    public void set(T value) { Thread.currentThread().locals.put(this, value); }
    public void remove() { Thread.currentThread().locals.remove(this); }
}
