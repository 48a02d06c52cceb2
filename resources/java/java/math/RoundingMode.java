package java.math;

public enum RoundingMode {
    UP, DOWN, CEILING, FLOOR, HALF_UP, HALF_DOWN, HALF_EVEN, UNNECESSARY;

    /** For one of BigDecimal's ROUND_ constants. */
    public static RoundingMode valueOf(int mode) {
        if (mode < 0 || mode > UNNECESSARY.ordinal())
            throw new IllegalArgumentException("argument out of range");
        return values()[mode];
    }

    /** Whether a quotient that is not exact moves away from zero. `rest` compares what is cut off with one half. */
    boolean roundsAway(int sign, int rest, boolean isOdd) {
        switch (this) {
            case UP: return true;
            case DOWN: return false;
            case CEILING: return sign > 0;
            case FLOOR: return sign < 0;
            case HALF_UP: return rest >= 0;
            case HALF_DOWN: return rest > 0;
            case HALF_EVEN: return rest > 0 || rest == 0 && isOdd;
            default: throw new ArithmeticException("Rounding necessary");
        }
    }
}
