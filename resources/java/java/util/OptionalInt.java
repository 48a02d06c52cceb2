package java.util;

import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

public final class OptionalInt {
    private final Optional<Integer> boxed;

    private OptionalInt(Optional<Integer> boxed) {
        this.boxed = boxed;
    }

    public static OptionalInt empty() {
        return new OptionalInt(Optional.<Integer>empty());
    }

    public static OptionalInt of(int value) {
        return new OptionalInt(Optional.of(value));
    }

    public int getAsInt() {
        return boxed.get();
    }

    public boolean isPresent() {
        return boxed.isPresent();
    }

    public boolean isEmpty() {
        return boxed.isEmpty();
    }

    public void ifPresent(IntConsumer action) {
        boxed.ifPresent(action::accept);
    }

    public int orElse(int other) {
        return boxed.orElse(other);
    }

    public int orElseGet(IntSupplier other) {
        return boxed.orElseGet(other::getAsInt);
    }

    public int orElseThrow() {
        return boxed.get();
    }

    public <X extends Throwable> int orElseThrow(Supplier<? extends X> failure) throws X {
        return boxed.<X>orElseThrow(failure);
    }

    public boolean equals(Object other) {
        return other instanceof OptionalInt && boxed.equals(((OptionalInt) other).boxed);
    }

    public int hashCode() {
        return boxed.hashCode();
    }

    public String toString() {
        return isEmpty() ? "OptionalInt.empty" : "OptionalInt[" + boxed.get() + "]";
    }
}
