## How far a pass can be trusted

label-compared = compared
label-largest = largest
label-time = time
label-memory = memory
label-next = next
fact-compared = { $count ->
        [one] One input was held against its answer.
       *[other] { $count } different inputs were held against their answers.
    }
two-lines =
    { $first }
    { $second }
fact-size = { $name } = { $reached } (bound { $bound })
fact-bytes = { $bytes } bytes
fact-time = at most { $used } s of the { $limit } s allowed
fact-memory = at most { $used } MB of the { $limit } MB allowed
summary-took = Took { $time } s.
summary-search-longer = To search for longer, add `--time { $time }`.
summary-found-large-test = Found with a large test that comes with the problem, in { $time } s.
mark-on-line = { $remark } (line { $line })
mark-differs-from-one = first difference; other answers may be right too

## `run` and `test`

headline-right = the output is right
headline-not-compared = it ran, but { $reason }
headline-not-judged = it did not end well, but { $reason }
headline-samples-pass = { $count ->
        [one] the one sample passes
       *[other] all { $count } samples pass
    }
headline-samples-fail = { $verdict }: { $failed } of { $count } { $count ->
        [one] sample
       *[other] samples
    } failed
headline-samples-not-compared = no sample failed, but { $left } of { $count } could not be compared
summary-samples-only = Samples catch few mistakes. `banrye check` searches for a counterexample.
run-time = { $used } s of the { $limit } s allowed
run-memory = { $used } MB of the { $limit } MB allowed
sample-cost = { $time } s, { $memory } MB
sample-passes = passed
sample-not-compared = not compared: { $reason }
sample-built-in = built-in example { $number }
unknown-no-answer = no answer is known for this input
unknown-no-checker = several outputs may be right, and there is no checker
unknown-reference-too-slow = the reference is too slow for this input
unknown-invalid-input = the problem does not allow this input
unknown-doubtful-answer = the references give no answer that can be trusted
no-samples = there are no samples to run { $path } on
no-samples-help = put input.txt and output.txt beside it, or fetch them from the problem's page with `banrye listen`

## `show`

show-limits = time limit { $time } s, memory limit { $memory } MB
show-limits-assumed = limits unknown; assuming { $limits }
show-statement = Statement
show-format = Input format and bounds
show-format-learnt = Input format and bounds, as learnt from the validator (names may differ)
show-format-unknown = No check has learnt them yet. They are in the validator: { $path }
show-sample = Sample { $number }
show-means = What banrye checks it with
means-label-answers = answers
means-label-inputs = inputs
means-label-validity = validity
means-label-outputs = outputs
means-references = { $count } reference { $count ->
        [one] solution
       *[other] solutions
    }
means-no-reference = only those of the samples; give a solution with --reference
means-generated = generated ones
means-tests = { $count } fixed { $count ->
        [one] test
       *[other] tests
    }
means-no-inputs = none; give --input-format or --generator
means-format = the problem's bounds and rules
means-validator = a validator
means-no-validator = not checked
means-exact = must match the answer
means-tolerance = numbers may be off by { $error }
means-checker = a checker judges them, since several may be right

## Locations for editors

at-location = { $path }:{ $line }: { $text }
location-compile-error = compile error: { $words }
location-failure = { $verdict } on the input `{ $input }`
location-detail = { $failure }: { $detail }
location-outputs = expected `{ $expected }`, but got `{ $actual }`

## A validator's usual refusals

refusal-on-line = line { $line }: { $reason }
refusal-named-range = { $name } is { $value }, which is not between { $low } and { $high }
refusal-range = { $value } is not between { $low } and { $high }
refusal-number = a number was expected, but there is `{ $token }`
refusal-pattern = `{ $token }` does not have the form `{ $pattern }`
refusal-too-long = there is more after the place where the input should end
refusal-too-short = the input ends too early
refusal-line-too-long = there is more after the place where the line should end
refusal-line-too-short = the line has too few values, or no single space between them
refusal-white-space = there is a space or a line break where a value should be

## Help

help-show = Show a problem's limits, bounds and samples
help-show-problem = A number, URL or problem folder, or a solution's file
help-run = Run a solution on one input, and show its output
help-test = Run a solution on the samples alone
help-locations = Also print `file:line: error: …` lines for an editor
help-listen = Take problems from the Competitive Companion browser extension
help-listen-port = The port (default: a free one that the extension posts to)
help-add-to-tests = Add the counterexample to cph's tests, or as a sample beside FILE

## Problems from the browser and the editor

listening =
    Listening on 127.0.0.1:{ $port }. Ctrl-C stops.
    Open a problem in your browser, and click Competitive Companion's green plus.
listen-stored = { $count } { $count ->
        [one] sample
       *[other] samples
    }, { $time } s, { $memory } MB
listen-next-by-number = Next: `banrye test { $problem }.py`, or any file with that number in its name.
listen-next-by-id = Next: `banrye test FILE -p { $problem }`. A file that is named after the title, or has the link in a comment, needs no -p.
listen-refused = A request was refused: { $reason }
listen-no-port = cannot listen on port { $ports }: { $cause }
listen-no-port-help = close the program that uses it, or give another with --port and add that to the extension's options
listen-from-a-page = it came from a web page, and not from the extension
listen-not-the-extension = it is not a POST of JSON, as the extension sends
listen-not-a-problem = it does not describe a problem: { $cause }
listen-no-address = `{ $url }` is not the address of a problem
listen-too-large = it has more than { $megabytes } MB, or more than { $samples } samples
listen-unfinished = it did not arrive whole within { $seconds } s
prob-faulty-help = cph keeps this solution's tests there; fetch the problem again, or delete the file
added-to-tests = The counterexample was added to your tests: { $path }
already-in-tests = Your tests have this counterexample already: { $path }

## The end of `doctor`

doctor-next = Next step
doctor-next-language = No language was found. Install the one that you write in. For Python, { $remedy }
doctor-next-cpp = Get a C++ compiler, since most of a library's problems need one even for a solution in another language. Install banrye again with its `[cpp]` extra, or { $remedy }
doctor-next-python = Get Python, in which many of a library's generators are written: { $remedy }
doctor-next-check = Nothing is missing. Check a solution with `banrye check FILE`.
