# A failure for time or memory.
shape-size = { $values } values on { $lines ->
        [one] one line
       *[other] { $lines } lines
    }
shape-equal = equal values
allowance-time = The limit is { $stated } s, { $rule } for { $language }.
allowance-memory = The limit is { $stated } MB, { $rule } for { $language }.
cost-reference-time = The reference takes { $time } s on this input.
cost-reference-instant = The reference takes less than 0.01 s on this input.
cost-reference-memory = The reference uses { $used } MB on this input.
cost-growth-time = Your time grows about as { $formula }: { $smaller } and { $larger }, beyond starting up.
cost-growth-memory = Your memory grows about as { $formula }: { $smaller } and { $larger }, beyond starting up.
cost-together = { $formula } (with { $names } growing together)
cost-point-time = { $time } ms at { $name } = { $size }
cost-point-memory = { $used } MB at { $name } = { $size }
cost-hot-line = Line { $line } takes { $percent }% of the time: `{ $code }`
cost-hot-line-at-first = Line { $line } takes { $percent }% of the time at the start of the run: `{ $code }`

# The usual cures.
cure-pop-front = `pop(0)` moves every other item of the list. Use `collections.deque` and `popleft()`.
cure-in-list = `in` goes through the list `{ $name }` item by item. Keep the items in a `set`.
cure-input-python = `input()` is slow over { $count } lines. Read them with `sys.stdin.readline`.
cure-input-cpp = `cin` is slow over { $count } values. Begin `main` with `ios::sync_with_stdio(false); cin.tie(nullptr);`.
cure-input-jvm = `Scanner` is slow over { $count } values. Use `BufferedReader` and `StringTokenizer`.
cure-endl = `endl` flushes the output at each of { $count } lines. Print `'\n'` instead.
cure-println = `System.out.println` flushes the output at each of { $count } lines. Collect them in a `StringBuilder`, and print that once.
cure-recursion-limit = Python stops at a depth of 1000 calls. With `sys.setrecursionlimit(10**6)` at the top, your code finishes on this input.
cure-static-arrays = Your global arrays take { $used } MB. The judge counts all of that on any input, even the part that is never used. Declare them no larger than the bounds need.
cure-overflow = { $actual } is what 32 bits keep of { $expected }, so an integer overflowed. Compute with `{ $wide }`.

# Notes on a pass.
note-near-time-limit = A run took { $used } s of the { $limit } s allowed. On the judge's machine and tests it may take twice as long, and be refused.
note-over-time-limit = A run took { $used } s, and only { $limit } s are allowed. The judge will refuse this unless its machine is faster than yours.
note-near-memory-limit = A run used { $used } MB of the { $limit } MB allowed. The judge counts more for the same program, so it may refuse this.
cause-overflow = a signed integer overflowed
cause-shift = a shift by a negative amount, or by the type's width or more
cure-prompt = The judge takes `{ $text }` for part of the answer. Print no prompt and no label: the output is right without them.
cure-tie = `cin` flushes the output before each read. Begin `main` with `ios::sync_with_stdio(false); cin.tie(nullptr);`.
cure-flush = Flush the output only at the end, unless the problem is interactive.
finding-charge = It takes { $used } s here, but on Baekjoon about { $used } s + { $calls } × { $price } µs = { $total } s, and this language is allowed { $limit } s.
charge-flushes = { $count } flushes
charge-reads = { $count } calls of `input()`
charge-both = ({ $flushes } + { $reads })
note-near-limit-by-charge = Input and output are far slower on Baekjoon than here: a run may take about { $time } s there, and { $limit } s are allowed. { $cure }
