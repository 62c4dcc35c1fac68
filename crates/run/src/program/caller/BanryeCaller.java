/** Follows a solution that is a method. It imports nothing, since the solution's file comes first. */
class BanryeCaller {
    private final java.io.PrintStream output = System.out;
    private final String input;
    private int place = 1;

    BanryeCaller() throws java.io.IOException {
        java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
        byte[] buffer = new byte[8192];
        for (int count; (count = System.in.read(buffer)) > 0; ) {
            bytes.write(buffer, 0, count);
        }
        input = bytes.toString("UTF-8");
        // The solution may close the stream that it prints to.
        System.setOut(System.err);
    }

    /** The next value, which is of {@code type} inside so many lists. */
    @SuppressWarnings("unchecked")
    <T> T read(Class<?> type, int lists) {
        Object value = lists > 0 || type.isArray() ? readItems(type, lists) : readItem(type);
        place += input.startsWith(", ", place) ? 2 : 0;
        return (T) value;
    }

    Object readItems(Class<?> type, int lists) {
        java.util.ArrayList<Object> items = new java.util.ArrayList<>();
        for (place++; input.charAt(place) != ']'; ) {
            items.add(lists > 0 ? read(type, lists - 1) : read(type.getComponentType(), 0));
        }
        place++;
        if (lists > 0) {
            return items;
        }
        Object array = java.lang.reflect.Array.newInstance(type.getComponentType(), items.size());
        for (int index = 0; index < items.size(); index++) {
            java.lang.reflect.Array.set(array, index, items.get(index));
        }
        return array;
    }

    Object readItem(Class<?> type) {
        if (input.charAt(place) == '"') {
            String text = readText();
            return type == String.class ? text : (Object) text.charAt(0);
        }
        int start = place;
        while (input.charAt(place) != ',' && input.charAt(place) != ']') {
            place++;
        }
        String word = input.substring(start, place);
        if (word.equals("null")) {
            return null;
        } else if (type == int.class || type == Integer.class) {
            return Integer.valueOf(word);
        } else if (type == long.class || type == Long.class) {
            return Long.valueOf(word);
        } else if (type == double.class || type == Double.class) {
            return Double.valueOf(word);
        } else if (type == float.class || type == Float.class) {
            return Float.valueOf(word);
        }
        return Boolean.valueOf(word);
    }

    private String readText() {
        StringBuilder text = new StringBuilder();
        for (place++; input.charAt(place) != '"'; place++) {
            if (input.charAt(place) == '\\' && input.charAt(++place) == 'u') {
                text.append((char) Integer.parseInt(input.substring(place + 1, place + 5), 16));
                place += 4;
            } else {
                text.append(input.charAt(place));
            }
        }
        place++;
        return text.toString();
    }

    /** Moves to the arguments of the next call, if there is one. */
    boolean goesOn() {
        place = input.indexOf('\n', place) + 2;
        return place > 1;
    }

    void report(Object result) throws java.io.IOException {
        StringBuilder text = new StringBuilder("\n\036returned ");
        spell(result, text);
        output.write(text.append('\n').toString().getBytes("UTF-8"));
        output.flush();
    }

    void spell(Object value, StringBuilder text) {
        if (value instanceof java.util.Collection) {
            spell(((java.util.Collection<?>) value).toArray(), text);
        } else if (value != null && value.getClass().isArray()) {
            text.append('[');
            for (int index = 0; index < java.lang.reflect.Array.getLength(value); index++) {
                spell(java.lang.reflect.Array.get(value, index), text);
                text.append(',');
            }
            text.append(']');
        } else if (value instanceof CharSequence || value instanceof Character) {
            String escaped = value.toString().replace("\\", "\\\\").replace("\"", "\\\"");
            text.append('"').append(escaped.replace("\n", "\\n")).append('"');
        } else {
            text.append(value);
        }
    }
}
