## Libraries

not-a-library = { $path } is not a problem library
not-a-library-help = a library keeps each problem in testcase/<judge>/<id>/, or holds folders that `banrye new` made; for a single problem's folder, use -p DIR
unknown-library = there is no library called { $name }
unknown-library-help = `banrye library list` shows their names
library-list-faulty = the list of libraries is faulty: { $cause }
library-list-newer = { $path } was written by a newer banrye
fetch-failed = git could not fetch { $url }; that library is as it was
git-missing = fetching a library needs git, which was not found
git-missing-help = install git, or download the library yourself and add its folder
git-does-not-start = cannot start git: { $cause }
library-added = Added { $name }, with { $count } { $count ->
        [one] problem
       *[other] problems
    }.
library-runs-programs = Its programs (references, generators, validators and checkers) will be built and run on this machine. Keep it only if you trust it.
library-deleted = Removed { $name }, and deleted its copy.
library-forgotten = Removed { $name }. Its folder is untouched.
library-updated = Updated { $name }.
library-current = { $name } is up to date.
library-is-folder = { $name } is a folder of yours, and is read as it stands.
library-none = No library has been added.
library-size = { $count } { $count ->
        [one] problem
       *[other] problems
    }
library-gone = folder is missing
list-built-in = built in
list-built-in-numbers = { $count } problems of Baekjoon are built in; `banrye list --all` shows their titles:
list-usable = { $usable } of the { $count } known problems can be checked on this machine.
list-search = Look a problem up with `banrye list NUMBER` or `banrye list TITLE`, or see them all with `banrye list --all`.
list-lacks = ({ $lacks })
lack-reference = no reference
lack-inputs = no inputs
lack-checker = no checker
lack-toolchain = toolchain missing
lack-support = output-only, or no interactor
lack-metadata = faulty metadata.yaml
list-no-match = No problem matches “{ $query }”.

## Repositories of accepted solutions

not-a-library-solutions = for a repository of accepted solutions, use `banrye library add --solutions`
no-solutions = { $path } has no accepted solution that banrye can use
no-solutions-help = a solution's path must have its problem's number in it, as in 1783.py or 1783/Main.java
solutions-added = Added { $name }, with { $files } { $files ->
        [one] solution
       *[other] solutions
    } to { $count } { $count ->
        [one] problem
       *[other] problems
    }.
solutions-run-here = These programs will be built and run on this machine, as references. Keep the repository only if you trust it.
solutions-size = solutions to { $count } { $count ->
        [one] problem
       *[other] problems
    }
solutions-indexed = Indexed the solutions in { $name } again.
solutions-need-update = needs `banrye library update`
solutions-index-faulty = the index of solutions in { $path } cannot be read
solutions-index-faulty-help = `banrye library update` makes it again
note-own-reference = { $path } is not used as a reference, since it is the solution under test or a copy of it.

## Kept references

reference-kept = Kept a copy of { $path } as a reference for problem { $problem }. `banrye library list` shows it, and `banrye library remove --reference { $problem }` removes it.
reference-kept-row = kept reference
reference-removed = Removed the kept reference of problem { $problem }.
reference-not-kept = no reference is kept for problem { $problem }
reference-not-kept-help = `banrye library list` shows the kept references
reference-needs-problem = a reference can be kept only for a problem with a number or a library's id
reference-needs-problem-help = name the problem with -p NUMBER; in a problem folder of your own, save the reference as correct.py or correct.cpp
reference-unproven = { $path } was not kept, since it did not serve in a whole check of problem { $problem }.
reference-contradicted = { $path } was not kept, since another reference of problem { $problem } contradicts it.
list-built-in-functions = { $count } problems of Programmers are built in too; `banrye list programmers` shows them.
