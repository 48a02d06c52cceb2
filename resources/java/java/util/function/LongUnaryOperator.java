package java.util.function;

public interface LongUnaryOperator {
    long applyAsLong(long value);

    default LongUnaryOperator compose(LongUnaryOperator first) {
        return value -> applyAsLong(first.applyAsLong(value));
    }

    default LongUnaryOperator andThen(LongUnaryOperator next) {
        return value -> next.applyAsLong(applyAsLong(value));
    }

    static LongUnaryOperator identity() {
        return value -> value;
    }
}
