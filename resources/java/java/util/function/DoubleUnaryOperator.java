package java.util.function;

public interface DoubleUnaryOperator {
    double applyAsDouble(double value);

    default DoubleUnaryOperator compose(DoubleUnaryOperator first) {
        return value -> applyAsDouble(first.applyAsDouble(value));
    }

    default DoubleUnaryOperator andThen(DoubleUnaryOperator next) {
        return value -> next.applyAsDouble(applyAsDouble(value));
    }

    static DoubleUnaryOperator identity() {
        return value -> value;
    }
}
