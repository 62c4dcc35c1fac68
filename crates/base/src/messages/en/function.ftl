## The report

label-call = call
label-returned = returned
label-printed = printed
note-function-examples-only = Only the examples were run. To search for a counterexample, give --reference and --input-format, or add two repositories that solve this problem with `banrye library add --solutions`.
note-function-varied = This problem has no input format, so the examples were varied within what they show. To search further, write a format: `banrye new` drafts one.
note-function-few-variations = The examples are too few or too alike to give many different inputs.
note-function-unread-examples = Rows of the README's table of examples that could not be read, and were left out: { $count }.
note-function-other-table = The README's examples were not used, since the function does not take their columns ({ $names }).

## Faults

function-unknown = { $path } is a function for a judge to call, and no examples of it were found
function-renamed-help = for a built-in problem of Programmers whose parameters you have renamed, give its id or its title with -p
function-unknown-help = for a problem that is not built in, keep its README.md beside the file, or give --reference and --statement
function-missing = { $path } has no function `solution` and no class `Solution` for banrye to call
function-other-arity = this function cannot be called as { $call }
function-overloaded = several functions are called `{ $name }`: rename all but the one that the judge calls
function-unsupported-type = banrye does not support the type `{ $name }`: it passes and compares numbers, booleans, strings, `ListNode`, `TreeNode` and arrays of these
function-not-a-call = this input is not a call such as { $call }, with each argument written as in JSON
function-wrong-type = { $name } has the type { $kind }, which cannot hold { $value }
function-bad-definition = expected a name, a row such as [u, v] or a string such as "{"{"}H{"}"}:{"{"}M{"}"}" after the `=`
function-no-such-parameter = { $name } is not a parameter of { $call }
function-format-lacks = the format has no value called { $name } outside a `one of`
function-format-lacks-help = give a value that name, or put the argument together with a line such as `argument { $name } = [u, v]`

## Drafting a format

function-no-table = { $path } has no table of examples
function-cannot-draft = no format can be drafted from these examples: write one, and give it with --input-format
scaffold-function =
    A name that is a parameter becomes that argument, and any other name is dropped.
    The bounds below are only those of the examples. The statement's limits:
finding-kept-state = The last call is right on its own, but not after the first. The judge makes all its calls in one process, so a global or a static field keeps its value: reset it in the method.
doubt-sorted-containers = the judge has the `sortedcontainers` package and this Python does not: `pip install sortedcontainers`
function-breaks-rule = the arguments break this rule: { $rule }
recognised-by-examples = This was taken for { $problem } from its parameters' names, and because it passes that problem's examples.
recognised-by-results = This was taken for { $problem } from its parameters' names, and because it gives that problem's answer on many random inputs.
recognised-by-names = This was taken for { $problem } from its parameters' names.
function-candidates = the results of { $path } do not tell which problem it is for. Of those that are built in, these have its parameters: { $problems }
function-candidates-help = if it is one of those, give its id or its title with -p
function-returns-nothing = this function returns nothing, and has no array, list or tree to change instead
doubt-judges-library = LeetCode gives JavaScript lodash and the classes of datastructures-js, and banrye does not: write that part yourself to check this solution
function-node-by-value = the examples give `{ $name }` as the value of a node in another argument, and banrye passes only whole lists and trees
recognised-by-title = This was taken for { $problem } from the file's name and its parameters' names.
function-does-not-compile = { $path } does not compile, so its problem cannot be recognised
