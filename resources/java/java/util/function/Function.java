package java.util.function;

public interface Function<T, R> {
    R apply(T t);

    default<V> Function<V, R> compose(Function<? super V, ? extends T> first) {
        return v -> apply(first.apply(v));
    }

    default<V> Function<T, V> andThen(Function<? super R, ? extends V> next) {
        return t -> next.apply(apply(t));
    }

    static <T> Function<T, T> identity() {
        return t -> t;
    }
}
