package java.util;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

public final class OptionalDouble {
    private final Optional<Double> boxed;

    private OptionalDouble(Optional<Double> boxed) {
        this.boxed = boxed;
    }

    public static OptionalDouble empty() {
        return new OptionalDouble(Optional.<Double>empty());
    }

    public static OptionalDouble of(double value) {
        return new OptionalDouble(Optional.of(value));
    }

    public double getAsDouble() {
        return boxed.get();
    }

    public boolean isPresent() {
        return boxed.isPresent();
    }

    public boolean isEmpty() {
        return boxed.isEmpty();
    }

    public void ifPresent(DoubleConsumer action) {
        boxed.ifPresent(action::accept);
    }

    public double orElse(double other) {
        return boxed.orElse(other);
    }

    public double orElseGet(DoubleSupplier other) {
        return boxed.orElseGet(other::getAsDouble);
    }

    public double orElseThrow() {
        return boxed.get();
    }

    public <X extends Throwable> double orElseThrow(Supplier<? extends X> failure) throws X {
        return boxed.<X>orElseThrow(failure);
    }

    public boolean equals(Object other) {
        return other instanceof OptionalDouble && boxed.equals(((OptionalDouble) other).boxed);
    }

    public int hashCode() {
        return boxed.hashCode();
    }

    public String toString() {
        return isEmpty() ? "OptionalDouble.empty" : "OptionalDouble[" + boxed.get() + "]";
    }
}
