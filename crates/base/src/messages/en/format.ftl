## Faults in a format's spelling

format-too-long = a format may be at most { $megabytes } MB
format-long-line = a line of a format may have at most { $most } names, numbers and signs
format-too-deep = brackets and blocks may nest at most { $most } deep
format-too-complex = this format has too many names or rules
format-unexpected = `{ $found }` makes no sense here
format-unfinished = the line ends too soon
format-expected = `{ $wanted }` is missing here
format-spaced-text = text in quotes must be one token: not empty, and with no space
format-doubtful-comma = this comma could separate two numbers, or the thousands of one
format-doubtful-comma-help = put a space after each comma between numbers, as in `100, 500, 1,000`
format-bad-range = a range of letters must rise, as `a-z` does; put a plain `-` last
format-bad-alphabet = an alphabet lists 1 to { $most } different letters; a space may come only first or last
format-bad-alphabet-help = write letters as `S in [a-z]`, and a range of numbers as `1 <= x <= 9`

## Faults in a format's layout

format-no-layout = this format does not say what the input holds
format-no-layout-help = start with the input's lines, such as `N` and then `A[N]`
format-layout-help = a layout line is names with spaces between them, such as `N K`; `A[N]` is N values on one line
format-indent = this line is indented like none of the blocks above it
format-empty-block = no indented line follows this one
format-no-closing = after `until`, write the tokens that close the list, such as `0 0` or `"END"`, or write `{ $unmarked }`
format-after-eof = `until EOF` must be the last part of the layout, outside any other `repeat`
format-text-last = { $name } may hold spaces, so it must end its line; bound its length with `len({ $name })`
format-after-eol = a list `until EOL` must be the last part of its line
format-no-key = each line of `one of` must start with a number or quoted word of its own
format-grid-alone = a grid must have its line to itself
format-name-twice = the name { $name } is already in use
format-not-a-count = { $name } has no single known value at this point

## Faults in a format's rules

format-unknown-name = there is no { $name } in the layout, or not yet
format-other-case = capitals matter: did you mean { $name }?
format-not-a-rule = this is not a rule
format-not-a-rule-help = a rule compares values, as in `1 <= N <= 100`
format-not-a-number = `{ $found }` is not a number
format-not-a-list = { $name } is not a list
format-not-a-word = { $name } is not a word; give it an alphabet, as in `{ $name } in [a-z]`
format-not-one-row = the names in `{ $name }` must be read together, in the same `repeat`
format-not-in-alphabet = { $found } is not among the letters or words that this can be
format-whole-word = a whole word cannot be compared; write `{ $name }[i]` for each of its letters, or `len({ $name })`
format-bad-call = `{ $name }` cannot be used like this
format-bad-kind = write this as `S in [a-z]`, `c in {"{"}"L", "R"{"}"}`, `digits(x) == 2` or `decimals(x) <= 2` (1 to 18 places)
format-kind-twice = the format already says what kind of value { $name } is
format-bad-subscript = this item cannot be used here
format-bad-subscript-help = a rule may use neighbours (`A[i-1] < A[i]`) or one fixed item (`A[1] == 0`); for any two items, use `distinct` or `sorted`
format-apart = { $first } has no single value where { $second } is read
format-apart-help = for a list as a whole, use `min`, `max`, `sum` or `count`
format-no-common-line = no line of `one of` has all of these names
format-fractional-power = an exponent must be an integer
format-divisor = a divisor must be positive, and this one may not be
format-overflow = this can exceed 10^38, the largest number that a format can handle
format-unbounded = { $name } has no bounds
format-unbounded-below = { $name } has no lower bound
format-unbounded-above = { $name } has no upper bound
format-unbounded-help = add a rule such as `1 <= { $name } <= 100`; if the statement gives none, start the rule with `generate`
format-unsatisfiable = no input satisfies this
format-unsatisfiable-label = given the layout and the rules above it
format-no-input = cannot find any input that satisfies this together with the other rules
format-too-large = this would make an input larger than { $megabytes } MB
format-too-large-help = limit what is generated, with a rule such as `generate N <= 100000`

## Inputs that do not fit

input-too-large = the input is larger than { $megabytes } MB
input-empty = the input is empty, but should start with { $name }
input-cut-short = the input ends where { $name } was expected
input-cut-short-label = nothing follows this
input-cut-short-item = item { $number } of { $count } should follow this
input-no-case = the input has no case
input-no-item = this list has no item
input-extra = there is more text than the input should have
input-extra-label = the input is complete before this
input-later = the text before this was complete, so this was read as input { $number }
input-expected = expected `{ $wanted }`
input-separator = expected `{ $separator }` and another value right after this
input-expected-one = expected one of: { $wanted }
input-not-integer = { $name } must be an integer
input-not-decimal = { $name } must be a number such as 3 or 0.25
input-plain-digits = write plain digits, with no separators and no exponent
input-huge = { $name } has too many digits
input-digits = { $name } must be an integer of at least { $digits } digits, with zeros in front
input-exact-places = { $name } must have exactly { $places } { $places ->
        [one] digit
       *[other] digits
    } after the point
input-most-places = { $name } may have at most { $places } { $places ->
        [one] digit
       *[other] digits
    } after the point
input-length = { $name } must have length { $length }
input-length-label = this has length { $length }
input-letter = { $name } may hold only these letters: { $letters }
input-bad-count = `{ $line }` has no possible number of items
input-empty-lines = the input claims more than { $most } empty lines
input-rule = the input breaks the rule `{ $rule }`
input-not-even = { $name } must be even
input-values = here { $values }
input-repeat = this repeats an earlier one
input-asymmetric = this differs from its mirror image across the diagonal
input-one-sided = the list of the vertex at the other end lacks this edge, or has other values for it
input-disconnected = the graph is not connected
input-has-cycle = the graph has a cycle
input-closes-cycle = this edge closes a cycle
input-not-rooted = this vertex is the root, or has a parent already

## The shape of a worst case

worst-and = { $first }, { $second }
worst-extreme = extreme values
worst-number = { $name } = { $value }
worst-cases = { $count } test cases
worst-items = a list of { $count }
worst-random = random values
worst-all = all { $value }
worst-one-letter = one letter repeated
worst-highest = the largest values
worst-lowest = the smallest values
worst-small = small values
worst-rising = rising
worst-falling = falling
worst-slope = a slope from corner to corner
worst-chessboard = a chessboard
worst-alternating = low and high in turn
worst-organ-pipe = rising and then falling
worst-periodic = a short run repeated
worst-few-distinct = few different values
worst-apart = the smallest values against the largest
worst-crossed = one list rising and the other falling
worst-colliding = keys that collide in a hash table
worst-last-differs = all equal but the last
worst-snake = a winding corridor
worst-diagonal = a grid with only its diagonal different
worst-winding = values that rise along a winding path
worst-widest = the widest query repeated
worst-positions-rising = positions from first to last
worst-positions-falling = positions from last to first
worst-positions-nested = ranges within one another
worst-positions-equal = one position repeated
worst-line = `{ $key }` throughout the second half
worst-random-edges = random edges
worst-path = a long path
worst-backward-path = a long path, listed from its far end
worst-star = a star
worst-broom = a path that ends in a star
worst-caterpillar = a path with a leaf on each vertex
worst-binary = a full binary tree
worst-cycle = one long cycle
worst-parallel = the same pair repeated
worst-hub = many edges into and out of one vertex
worst-short-cycle = a cycle of two vertices, repeated
worst-complete = a complete graph
worst-layered = layers with every edge between neighbours
