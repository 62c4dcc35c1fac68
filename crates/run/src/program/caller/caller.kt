// Follows a solution that is a function. It imports nothing, since the solution's file comes first.
private class BanryeCaller {
    private val output = System.out
    private val input = System.`in`.readBytes().decodeToString()
    private var place = 1

    init {
        // The solution may close the stream that it prints to.
        System.setOut(System.err)
    }

    /** Reads `symbol` and any comma after it, if it is next. */
    fun closes(symbol: Char): Boolean {
        if (input[place] != symbol) return false
        place += if (input.startsWith(", ", place + 1)) 3 else 1
        return true
    }

    fun opens() = place++

    /** Moves to the arguments of the next call, if there is one. */
    fun goesOn(): Boolean {
        place = input.indexOf('\n', place) + 2
        return place > 1
    }

    inline fun <T> list(item: () -> T): java.util.ArrayList<T> {
        val items = java.util.ArrayList<T>()
        opens()
        while (!closes(']')) items.add(item())
        return items
    }

    fun word(): String {
        val start = place
        while (input[place] != ',' && input[place] != ']') place++
        return input.substring(start, place).also { if (input[place] == ',') place += 2 }
    }

    fun text(): String {
        val text = StringBuilder()
        opens()
        while (!closes('"')) {
            if (input[place] == '\\' && input[++place] == 'u') {
                text.append(input.substring(place + 1, place + 5).toInt(16).toChar())
                place += 5
            } else {
                text.append(input[place++])
            }
        }
        return text.toString()
    }

    fun report(result: Any?) {
        val text = StringBuilder("\n\u001ereturned ")
        spell(result, text)
        output.write(text.append('\n').toString().encodeToByteArray())
        output.flush()
    }

    private fun spell(value: Any?, text: StringBuilder) {
        if (value is Iterable<*>) {
            text.append('[')
            for (item in value) {
                spell(item, text)
                text.append(',')
            }
            text.append(']')
        } else if (value != null && value.javaClass.isArray) {
            val places = 0 until java.lang.reflect.Array.getLength(value)
            spell(places.map { java.lang.reflect.Array.get(value, it) }, text)
        } else if (value is CharSequence || value is Char) {
            val escaped = value.toString().replace("\\", "\\\\").replace("\"", "\\\"")
            text.append('"').append(escaped.replace("\n", "\\n")).append('"')
        } else {
            text.append(value)
        }
    }
}
