package java.util;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

public final class OptionalLong {
    private final Optional<Long> boxed;

    private OptionalLong(Optional<Long> boxed) {
        this.boxed = boxed;
    }

    public static OptionalLong empty() {
        return new OptionalLong(Optional.<Long>empty());
    }

    public static OptionalLong of(long value) {
        return new OptionalLong(Optional.of(value));
    }

    public long getAsLong() {
        return boxed.get();
    }

    public boolean isPresent() {
        return boxed.isPresent();
    }

    public boolean isEmpty() {
        return boxed.isEmpty();
    }

    public void ifPresent(LongConsumer action) {
        boxed.ifPresent(action::accept);
    }

    public long orElse(long other) {
        return boxed.orElse(other);
    }

    public long orElseGet(LongSupplier other) {
        return boxed.orElseGet(other::getAsLong);
    }

    public long orElseThrow() {
        return boxed.get();
    }

    public <X extends Throwable> long orElseThrow(Supplier<? extends X> failure) throws X {
        return boxed.<X>orElseThrow(failure);
    }

    public boolean equals(Object other) {
        return other instanceof OptionalLong && boxed.equals(((OptionalLong) other).boxed);
    }

    public int hashCode() {
        return boxed.hashCode();
    }

    public String toString() {
        return isEmpty() ? "OptionalLong.empty" : "OptionalLong[" + boxed.get() + "]";
    }
}
