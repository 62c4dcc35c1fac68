## Headings

heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-search = The search
heading-own = A problem's own parts
heading-name = Name
heading-more = Examples and exit status

## Commands

help-about = Finds the smallest input on which your solution is wrong
help-more =
    Examples:
      banrye check 1783.py
      banrye check my.cpp --reference brute.py --input-format format.txt
      banrye explain 1358

    Exit status: 0 done, 1 the solution failed or the input is invalid,
    2 wrong call or input, 3 cannot judge, 4 a suspect, 130 interrupted.
    BANRYE_HOME moves the cache and all saved data to one folder.
help-check = Find the smallest input on which a solution fails
help-check-more = Saved counterexamples run first, then samples beside FILE (input.txt and output.txt, 1.in and 1.out).
help-solve = Print the right answer to an input
help-explain = Explain the answer to an input, with a picture
help-source = Print a Rust solution that is ready to submit
help-gen = Print a valid input
help-validate = Say whether an input is valid, and why not
help-new = Make a folder for a problem of your own
help-list = List the problems, or search by number or title
help-list-all = Show every problem, with what it lacks
help-library = Add, list, update or remove problem libraries
help-library-add = Add a folder, or fetch a git repository
help-library-list = List the libraries
help-library-update = Fetch the newest version of one library, or of all
help-library-remove = Remove a library
help-saved = Show or clear saved counterexamples
help-cache = Show or clear the cache
help-doctor = Show which toolchains were found, and what is confined
help-completions = Print a shell's completion script
help-man = Print the man page
help-help = Show a command's help

## Arguments

help-flag = Show this help
help-version = Show the version
help-locale = The language of messages (default: the system's)
help-help-command = The command to describe
help-file = The solution's source file
help-problem = A number, a problem's URL, or a problem folder
help-problem-option = A number, URL or folder (default: read from FILE's path or text)
help-built-in-problem = A built-in problem's number or URL
help-input = A file with the input (default: standard input)
help-language = The language, such as pypy (default: by extension)
help-library-option = Look in this library first
help-watch = Check again on each save
help-json = Print the result as JSON
help-html = Also write the result as one web page
help-no-saved = Neither try nor add to the saved counterexamples
help-cases = Run exactly N cases, unless one fails
help-time = Search for this long (default: a few seconds)
help-seed = The same seed gives the same cases (default: 1)
help-jobs = Cases to run at once (default: one for each core)
help-cold = Start a fresh process for every case
help-reference = A brute force, or any accepted solution
help-input-format = The input's layout and bounds
help-generator = Prints an input; its first argument is the seed
help-validator = Reads an input, and exits 0 if it is valid
help-checker = Gets the input, output and answer files; exits 0 if right, 1 if wrong
help-tolerance = How far a number may be off, such as 1e-6
help-time-limit = The time limit, as the statement gives it
help-memory-limit = The memory limit, as the statement gives it
help-svg = Also write the picture as an SVG file
help-gen-seed = Each seed gives its own input, from tiny to the largest (default: 1)
help-query = A number, or part of a title
help-library-source = A folder or a git URL: a library in the testcase.ac layout, or solutions
help-library-solutions = It is a repository of accepted solutions, to serve as references
help-library-reference = Remove the reference that is kept for the problem NAME instead
help-keep-reference = Keep a copy of --reference for later checks of this problem
help-library-name = The library's name, folder or URL
help-saved-problem = A problem, or a solution to it (default: all problems)
help-saved-clear = Remove the counterexamples that were found
help-saved-all = With --clear, remove your own cases too
help-cache-clear = Delete everything in it
help-shell = bash, zsh, fish, powershell or elvish
help-new-folder = The folder to make
help-new-sample = A sample input, from which the format is drafted

## A wrong call

call-unknown-argument = unexpected argument `{ $argument }`
call-unknown-command = there is no command `{ $command }`
call-missing = { $argument } is missing
call-conflict = { $argument } cannot be used with { $other }
call-missing-value = { $argument } needs a value
call-bad-value = `{ $value }` is not a value for { $argument }
call-wrong = the arguments cannot be read
call-choices = choose from { $choices }
call-similar = did you mean { $name }?
call-see-help = add --help to see how it is called
want-whole-number = give a whole number from { $least } to { $most }
want-seconds = give seconds from 0.001 to 1000000, such as 2 or 0.5
want-tolerance = give a number from 0 to below 1, such as 1e-6
help-verbose = Log what is built, run and skipped, and why
help-any-order = The lines of an output, or the items of a result, may come in any order
help-judge = Whose rules apply, such as codeforces, where no link or path tells
help-library-recommended = Add the testcase.ac library and the best public repositories of solutions
help-statement = The statement: pasted text, Markdown or a saved page; - for standard input
help-hint = Find the lines of a wrong solution that are likely to be at fault
help-hint-more = It starts from a saved or a new counterexample, and never changes FILE. Here --time also says how long edits are tried.
help-reveal = Show the one-line repair, if there is one
help-interactor = Talks to the solution; gets the input file and an output file; exits 0 if right, 1 or 2 if wrong
help-export = Write a set of tests with their answers
help-export-to = The folder for NAME.in and NAME.out; no file in it is replaced
help-export-against = Add a few small tests that fail every wrong solution in this folder
help-audit-problem = Take every file in DIR for a solution to this problem
help-csv = Also write a table for a spreadsheet
help-audit-folder = A folder of solutions, or a package
