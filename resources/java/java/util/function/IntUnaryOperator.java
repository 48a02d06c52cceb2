package java.util.function;

public interface IntUnaryOperator {
    int applyAsInt(int value);

    default IntUnaryOperator compose(IntUnaryOperator first) {
        return value -> applyAsInt(first.applyAsInt(value));
    }

    default IntUnaryOperator andThen(IntUnaryOperator next) {
        return value -> next.applyAsInt(applyAsInt(value));
    }

    static IntUnaryOperator identity() {
        return value -> value;
    }
}
