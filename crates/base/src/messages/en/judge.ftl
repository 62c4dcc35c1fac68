## Finding a problem

unknown-problem = problem { $problem } is not built in, and no library has it
unknown-problem-add =
    Add a library for thousands more problems:
    banrye library add --recommended
unknown-problem-search = `banrye list TITLE` searches your libraries; `banrye library update` and `banrye library add` bring more
unknown-problem-own = for a problem of your own, give --reference and --input-format, or put input.txt and output.txt beside the solution
not-a-problem-folder = { $path } is not a problem folder
not-a-problem-folder-help = `banrye new DIR` makes one
problem-output-only = problem { $problem } is output-only: it has no input, so there is no counterexample to find
problem-interactive = problem { $problem } is interactive, and has no interactor
metadata-faulty = { $path } is faulty
file-outside-library = { $path } does not lead to a file inside { $library }

## What a problem lacks

problem-incomplete = problem { $problem } has too little data for this
own-problem-incomplete = the problem is not fully described
needs-reference = it has no reference solution: give a brute force or an accepted solution with `check --reference FILE`, or add accepted solutions with `banrye library add --solutions DIR`
needs-inputs = it has no source of inputs: give `check --statement FILE`, `check --input-format FILE` or `check --generator FILE`
needs-validator = it has neither a validator nor an input format
note-samples-only = Only samples were run. To search for a counterexample, give --reference and --input-format.
note-no-generator = This problem has no generator, so only its fixed tests were run. To search further, give --input-format or --generator.
note-no-generator-varied = This problem has no generator, so its fixed tests and variations of them were run. To search further, give --input-format or --generator.
note-no-reference = There is no reference solution, so generated inputs were checked only for crashes, time and memory. Give one with --reference, or add some with `banrye library add --solutions DIR`.
note-no-checker = Several outputs may be right and this problem has no checker, so outputs were not compared: only crashes, time and memory were checked. Give --checker or --tolerance.
note-unknown-language = { $path } was left out: banrye does not know its language.
note-invalid-sample = { $path } was left out, since it is not a valid input for this problem: { $reason }
note-wrong-sample-answer = { $path } is not the right answer to its input, so the reference's answer was used.

## The problem's own programs

role-reference = reference
role-generator = generator
role-validator = validator
role-checker = checker
helper-broken = the { $role } { $path } is broken: { $cause }
helper-broken-help = this says nothing about your solution
helper-does-not-compile = it does not compile
on-input = the input was `{ $input }`
reference-wavers = it gave two different answers to one input
reference-fails-sample = it prints `{ $answer }`, but { $path } says `{ $given }` (if that file is the one at fault, correct it or move it away)
reference-never-answers = the reference ran out of time or memory on every input, so nothing could be compared
checker-refuses-answer = it refuses the reference's own answer
validator-refuses = the validator refuses it
validator-refuses-saying = the validator refuses it: { $words }
gives-invalid-input = { $path } gave an invalid input: { $reason }
format-never-valid = { $count } inputs in a row from the format broke the problem's other rules: { $reason }
input-is-empty = the input is empty

## A new problem folder

scaffold-exists = { $path } exists already
scaffold-exists-help = nothing was written; choose another folder
scaffold-metadata = The limits as the statement gives them. For decimal answers, add `tolerance: 1e-6`.
scaffold-format =
    A draft: first the layout of the input, then its rules.
    Correct both from the statement. Bounds such as 1 ≤ N ≤ 100,000 can be pasted as they are.

## Doubts about a reference

reference-ignores-input = its answers depend on the first line alone, so it is probably for another problem
reference-never-prints = it prints nothing and returns nothing, whatever the input
reference-always-fails = { $names } crashed or read outside an array on every input, so nothing could be compared
built-in-reference = the built-in solution
built-in-example = the built-in example
answers-cannot-be-compared = answers cannot be compared: they differ from one source to the next ({ $names })
answers-cannot-be-compared-help = if several outputs are right, give --checker or --tolerance; otherwise give a solution that you trust with --reference
note-outvoted = Outvoted by the other references on some inputs: { $names }.
note-references-disagree = The references disagree on { $count ->
        [one] one input, which was set aside:
       *[other] { $count } inputs, which were set aside. The first is
    } `{ $input }`.
note-reference-unsound = { $count ->
        [one] One input was
       *[other] { $count } inputs were
    } set aside, since the reference crashes, overflows or reads outside an array there. To compare them, give another solution with --reference.

## Parts that were left out

note-left-out = Left out { $path }: { $reason }
note-helper-left-out = The check went on without one program, since { $reason }.
note-guess-set-aside = The file's name suggests problem { $problem }, but your reference and inputs do not fit it, so they were used alone.
note-draft-format = { $path } still has the bounds that `banrye new` guessed. Correct them from the statement or, if they are right, delete the comment at the top.
program-does-not-compile = { $path } does not compile
helper-cannot-be-built = the { $role } { $path } cannot be built here: { $reason }
helper-needs-header = it needs { $header }; install the library that has this header
checker-gives-up = it gave up, saying: { $words }
judge-unknown = one of these judges: { $names }
