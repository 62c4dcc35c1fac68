/** Probes for Java. A slot is three times a condition's place, and 0, 1 or 2 more. */
final class BanryeProbes {
    private static final long[] COUNTS = new long[1500];
    private static final double[] NEAREST = new double[500];
    private static double one;
    private static double other;

    private BanryeProbes() {}

    static boolean branch(int place, boolean way) {
        int slot = 3 * place + (way ? 1 : 0);
        if (Long.bitCount(++COUNTS[slot]) == 1) {
            report(slot, COUNTS[slot]);
        }
        return way;
    }

    static boolean compared(int place, boolean way) {
        double distance = Math.abs(one - other);
        if (distance < NEAREST[place] || COUNTS[3 * place + 2]++ == 0) {
            NEAREST[place] = distance;
            report(3 * place + 2, (long) distance);
        }
        return branch(place, way);
    }

    static double side(double value) {
        one = other;
        other = value;
        return value;
    }

    static long side(long value) {
        side((double) value);
        return value;
    }

    static <T> T side(T value) {
        side(value instanceof Number ? ((Number) value).doubleValue() : 0);
        return value;
    }

    private static void report(int slot, long value) {
        System.err.println(new StringBuilder("@probe ").append(slot).append(' ').append(value));
    }
}
