## Labels

label-error = error
label-help = help
label-input = input
label-expected = expected
label-actual = your code
label-stderr = stderr
label-compiler = compiler
label-cause = cause
label-note = note
label-why = why
label-search = search
label-saved = saved
label-again = again

## The report

headline-nothing = no counterexample in { $cases } { $cases ->
        [one] case
       *[other] cases
    }
headline-interrupted = interrupted, with no counterexample in { $cases } { $cases ->
        [one] case
       *[other] cases
    }
headline-exhaustive = right on { $cases ->
        [one] the only valid input
       *[other] all { $cases } valid inputs
    }
headline-given-only = { $cases ->
        [one] the one given case passes
       *[other] the { $cases } given cases pass
    }, but nothing else was compared
headline-few-inputs = no counterexample, but only { $cases } different { $cases ->
        [one] input was
       *[other] inputs were
    } compared
headline-nothing-compared = no crash in { $cases } { $cases ->
        [one] case
       *[other] cases
    }, but no output was compared
lines-left-out = … { $count } more { $count ->
        [one] line
       *[other] lines
    }
mark-differs = first difference
mark-ends-early = the output ends here
mark-extra = the answer ends before this
mark-spacing = the spacing differs here
mark-empty = (nothing)
finding-idle = It was idle: after { $wall } s it had computed for only { $cpu } s. It sleeps, or waits for something.
finding-time = It did not finish in the { $limit } s that this language is allowed.
finding-memory = It used at least { $used } MB, and this language is allowed { $limit } MB.
finding-allocation = It asked for more memory than it could get. This language is allowed { $limit } MB.
finding-output = It printed more than { $limit } MB, far more than the answer takes.
finding-spacing = The values are right, but the spaces or blank lines between them are not.
finding-checker = The checker says: { $words }
finding-shape = The input: { $shape }.
summary-found = Found at case { $case }, in { $time } s.
summary-found-saved = The saved case { $file } fails ({ $time } s).
summary-found-file = Found with { $file }, in { $time } s.
summary-minimal = The input has { $to } bytes. No smaller input that banrye tried fails.
summary-shrunk = Shrunk from { $from } bytes to { $to }. No smaller input that banrye tried fails.
summary-shrunk-budget = Shrunk from { $from } bytes to { $to }, until the budget of attempts ran out.
summary-shrunk-interrupted = Shrunk from { $from } bytes to { $to }, until it was interrupted.
summary-not-shrunk = The input has { $to } bytes, and was not shrunk.
summary-saved-pass = { $count ->
        [one] The saved case passes.
       *[other] All { $count } saved cases pass.
    }
summary-confirmed = { $count } independent solutions give the expected answer: { $names }.
summary-one-reference = Only { $names } gives this answer. `banrye library add --recommended` adds more references.
summary-not-compared = { $count } more { $count ->
        [one] input was
       *[other] inputs were
    } checked only for crashes, time and memory.
summary-no-proof = This is no proof: the judge's tests may still find a fault.

## Notes

note-reference-too-slow = The reference could not answer larger inputs. Outputs were compared on { $compared } cases, the longest of { $bytes } bytes and starting `{ $start }`. On the other { $alone }, your code ran alone, for time, memory and crashes.
note-not-validated = Validity was not checked: this problem has no validator and no input format. Hold the input against the statement.
note-went-cold = Each case ran in a fresh process, which is slower: { $reason }
warm-run-disagreed = a reused process and a fresh one gave different results
note-limits-stretched = On this machine even the accepted reference comes close to the limits, so they were widened for some inputs.
note-few-inputs = The generator gave only { $count } different { $count ->
        [one] input
       *[other] inputs
    }. If the problem has more, it should seed its random numbers with its first argument.
note-flaky = Your code was wrong once on the input `{ $input }`, but right in { $count } fresh processes after that. Its output may depend on chance, such as the order of a set.
note-not-saved = The counterexample was not saved: { $reason }

## At work

progress-building = building
progress-searching = searching: { $cases } cases pass
progress-shrinking = found one; shrinking it: { $bytes } bytes
watching = Watching for the next save. Ctrl-C stops.
interrupted = Interrupted.
output-closed = the output was closed before all of it was written
output-failed = cannot write the output: { $cause }
which-problem = cannot tell which problem { $path } is for: { $reason }
which-problem-help = name the problem, as in `-p 1783`

## The other commands

not-built-in = this command works for the built-in problems only, and { $problem } is not one
not-built-in-help = `banrye list` shows them
paste-input = Paste the input, then press { $keys } on an empty line.
input-is-a-file = INPUT names a file; to type the input, leave INPUT out
input-is-valid = The input is valid.
heading-idea = The idea
heading-example = An example input
heading-input = The input
heading-steps = Step by step
heading-answer = The answer
heading-cost = The cost
picture-written = { $inputs ->
        [1] The picture is in { $path }.
       *[other] The picture of the first input is in { $path }.
    }
saved-none = No counterexample has been saved. They will be kept in { $folder }
saved-how-to-add = A check tries these first. To add a case of your own, put NAME.in in the problem's folder. `banrye saved --clear` removes those that were found.
saved-cleared = Removed { $removed }.{ $kept ->
        [0] {""}
       *[other] {" "}Kept { $kept } of your own; --all removes those too.
    }
cache-size = The cache takes { $megabytes } MB, in { $folder }
cache-cleared = Cleared { $megabytes } MB. Saved counterexamples and libraries are untouched.
doctor-languages = Languages
doctor-protection = Protection
doctor-files = Files
doctor-config = config
doctor-saved = counterexamples
doctor-cache = cache
new-made = Wrote:
new-correct-format = { $path } is a draft: correct it from the statement.
new-add-reference = Put a brute force or an accepted solution, in any language, at a name such as { $path }.
new-then-check = Then check a solution with this, or keep it in that folder and leave out -p:
doctor-unconfined = It does not work confined here, so its programs run with your own rights.
new-known-problem = This folder belongs to problem { $problem }, whose references and tests still serve. So do its generators, until you correct the draft.

## Suspects: what could not be established, and how to settle it

label-doubt = doubt
label-settle = to settle
headline-suspect = possibly { $verdict }
headline-undefined-behaviour = undefined behaviour, though the output was right this time
suspect-guessed-input = banrye made this input up, and it may break a promise of the statement.
settle-guessed-input = Hold the input against the statement. If it is allowed, your code is wrong. A format with the statement's rules (--input-format) settles this for every input.
suspect-references-tie = The references disagree on this input, and neither side has a majority.
suspect-lone-reference = Only one accepted solution gives this answer, and it is itself wrong on another valid input.
settle-by-more-references = Work the answer out by hand, give a solution that you trust with --reference, or add more with `banrye library add --recommended`.
suspect-order = The output has the expected items in another order, and banrye does not know whether the order matters.
settle-order = If the statement fixes the order, your code is wrong: say so with --tolerance 0. If lines may come in any order, give --any-order, and for any other rule --checker.
suspect-tolerance = The numbers are close to the expected ones, and banrye does not know how far they may be off.
settle-tolerance = Give the statement's error, as in --tolerance 1e-9. If it allows none (--tolerance 0), every digit that it asks for must be right.
suspect-several-answers = This problem seems to have several right outputs, and banrye cannot tell whether yours is one.
settle-several-answers = If the statement allows only one output, your code is wrong: say so with --tolerance 0. Otherwise give a --checker.
suspect-rounding-tie = The exact value seems to lie halfway between the two. Languages round such a value differently, and judges seldom test one.
settle-rounding-tie = See whether the statement says which way a half is rounded. If it allows an error, give --tolerance.
suspect-checker-died = The checker died on this output, though it accepts the expected one. Such an output is usually malformed.
settle-checker-died = Compare the two outputs. Then make the checker exit with status 1 on an output that it cannot read.
suspect-sanitizer = Only a build with sanitizers fails. On the judge the same mistake may give a wrong answer, a crash, or nothing at all.
settle-sanitizer = If the statement allows this input, mend that line.
suspect-unknown-limits = banrye does not know this problem's limits, and used the usual ones.
settle-unknown-limits = Give the statement's with --time-limit and --memory-limit.
suspect-near-limit = The judge's machine may be fast enough to make up the difference.
settle-near-limit = Only the judge can tell. To be safe, make the code twice as fast.
suspect-not-added = The input was not added to your tests, since it is only a suspect.
finding-time-over = It took { $used } s, and this language is allowed { $limit } s.
finding-checker-died = On this output, { $words }
summary-found-suspect = Nothing more certain was found in { $cases } cases and { $time } s.
headline-only-variations = no counterexample in { $cases } cases, but all were like the examples
headline-disputed = no counterexample in { $cases } cases, but others had to be set aside
headline-small-inputs = no counterexample in { $cases } cases, but all were far below the bounds
advice-faster-reference = To compare large inputs too, give a faster --reference, such as an accepted solution.
advice-larger-inputs = The longest input had { $bytes } bytes. Inputs at the bounds come from --input-format with no --generator, or from a --generator of large inputs.
suspect-efficiency = This problem has efficiency tests, whose time limit is not published. The code takes seconds at the bounds, though less than the 10 seconds of the other tests.
settle-efficiency = Use a faster algorithm: `banrye explain` gives one. If you know the limit, give it with --time-limit.
suspect-io-cost = That time is an estimate of what input and output cost on Baekjoon. On your judge and its tests they may cost less.
settle-io-cost = Make the change that is named above: it costs nothing.
suspect-hostile-keys = These keys are chosen to collide in a hash table, and few judges' tests have such keys.
settle-hostile-keys = Where others can hack your solution, sort instead, or mix a random number into each key.
suspect-overflow = No reference can answer an input this large. The expected output is that of your own code with 64-bit integers.
settle-overflow = Use `long long`, unless the statement promises that the values fit.
summary-wider-build = The expected output is that of your own code with 64-bit integers, and a sanitizer has seen the overflow.
finding-inefficient = It takes more than { $limit } s on this input.
advice-larger-budget = The search ended before its large inputs. Leave out --cases and --time, or raise them.
