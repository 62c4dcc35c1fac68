/** Two values, as LeetCode offers them to a solution. */
final class Pair<K, V> {
    private final K key;
    private final V value;

    Pair(K key, V value) {
        this.key = key;
        this.value = value;
    }

    K getKey() {
        return key;
    }

    V getValue() {
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pair
                && java.util.Objects.equals(key, ((Pair<?, ?>) other).key)
                && java.util.Objects.equals(value, ((Pair<?, ?>) other).value);
    }

    @Override
    public int hashCode() {
        return java.util.Objects.hash(key, value);
    }

    @Override
    public String toString() {
        return key + "=" + value;
    }
}
