package java.util.function;

public interface Consumer<T> {
    void accept(T t);

    default Consumer<T> andThen(Consumer<? super T> next) {
        return t -> {
            accept(t);
            next.accept(t);
        };
    }
}
