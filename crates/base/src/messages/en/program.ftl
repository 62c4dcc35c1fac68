## Languages and the config file

language-unknown = there is no language called { $name }
language-choices = the languages are { $ids }
language-unclear = cannot tell which language { $path } is in
language-unclear-help = name it with --language: { $ids }
config-mistake = the config file has a mistake
config-lacks-column = the language { $id } needs `{ $column }`

## Toolchains

toolchain-missing = { $language } is not installed: found no { $tools }
toolchain-broken = { $path } does not work
toolchain-install = install it, for example with: { $command }
toolchain-download = get it from { $address }
toolchain-old = this file fails with { $tool }, but it might not on the judge: version { $version } is too old to tell
toolchain-lacks-header = { $tool } has no <{ $header }>, which the judge may have
toolchain-install-boost = install `libboost-dev` with apt, or `boost` with Homebrew or MSYS2
toolchain-builds-nothing = { $tool } cannot build even an empty program
toolchain-static-help = install the static libraries (glibc-static and libstdc++-static on Fedora), or set `flags` without -static under [languages.{ $id }] in config.toml
compiler-too-slow = { $tool } took too long and was stopped
compiler-too-slow-help = it may compute for { $seconds } s; `compile-seconds` in config.toml changes that
compiler-too-large = { $tool } used too much memory or printed too much, and was stopped
compiler-failed = { $tool } failed, for a reason other than the source
cache-path-unusable = Java cannot load classes from { $path }; set BANRYE_HOME to a folder with a plainer name

## Differences from the judge

doubt-use-version = install version { $needed } or later, and put it first on PATH or name it under `tools` in config.toml
doubt-clang = { $tool } refuses this file, but it is Clang, and the judge's GCC accepts some code that Clang does not
doubt-clang-help = if this is a mistake in the file, fix it; if not, install GCC and name it under `tools` in config.toml
doubt-short-stack = the stack seems to have overflowed, but this system caps it at { $megabytes } MB, and the judge gives more
doubt-short-stack-help = run banrye where `ulimit -Hs` prints unlimited: remove any `ulimit -s` from your shell's startup files, and open a new terminal
doubt-costly-recursion = the program ran out of memory or stack, but recursion takes far more of both in { $tool } (version { $version }) than on the judge
doubt-cached-recursion = the recursion went too deep for { $tool }, but version { $version } on this system stops a cached function sooner than the judge does
doubt-cached-recursion-help = keep the results in a dict or a list in place of `cache` or `lru_cache`

## Notes

note-package-line = the judge refuses a `package` line: delete it before you submit
note-package-not-main = the judge needs `package main`, not { $name }: change it before you submit
note-class-not-main = the judge needs `main` in a top-level class called Main, not in { $name }: rename it before you submit
note-main-not-top-level = the judge looks for a plain top-level `fun main`, not for one in { $name }
note-public-class = the judge refuses a public class other than Main: take `public` off { $name }
note-es-module = the judge runs a script, not an ES module: use `require` for `import` before you submit
note-doc-header = Rust refuses a doc comment before `#![…]`: make it a plain comment before you submit
note-stdin-replaced = this line replaces standard input, so the judge's input is never read: delete it before you submit
note-reads-file = this line reads a file, but the judge gives the input on standard input
note-input-in-code = standard input is never read: the input seems to be written in the code here
note-usual-allowance = This limit has the judge's usual allowance for { $language }. Some problems set their own, so see whether the statement lists limits by language.
note-newer-java = this does not build as { $refused }, and needs a newer Java than any that the judge is known to offer
note-missing-include = this builds here only with a standard header that it does not include: add the `#include`, since the judge may need it too
note-other-standard = this builds as { $standard } but not as { $refused }: choose that version when you submit

## Crashes

crash-explained = { $cause } ({ $error })
crash-uncaught = an error that nothing caught ({ $error })
crash-status = it exited with status { $status }, and the judge accepts only 0
crash-processes = it started too many processes
crash-stopped = it was stopped before it could finish
cause-input-ended = it read past the end of the input or of a line
cause-unpack = there were more or fewer values than names to put them in
cause-division = a division or a remainder by zero
cause-recursion = recursion too deep
cause-recursion-or-array = the stack overflowed: recursion too deep, or a local array too large
cause-number = text that is not a number, or too large a one, was read as a number
cause-empty = an element was taken from something empty
cause-index = an index out of range
cause-size = an array of negative or impossible size
cause-null = a value that is not there (null, None, undefined) was used
cause-key = a key that is not in the map
cause-file = a file that does not exist was opened
cause-module = a module that is not installed was imported
cause-name = a name was used before it had a value
cause-assertion = an assertion failed
cause-memory = memory was damaged: a write past an array's end, or a use after it was freed
cause-no-main = there is no `main` to start from
cause-no-return = a function ended without returning its value
cause-syntax = a syntax error

## Confinement, and limits that banrye has inherited

toolchain-runs-nothing = even an empty program does not run with { $tool }
toolchain-confined-help = if the toolchain keeps files in an unusual place, add that folder to `readable` under `[languages.{ $id }]` in the config file
note-unconfined = The toolchain for { $language } does not work confined on this machine, so its programs ran with your own rights.
doubt-forbidden-header = the source includes { $header }, and a compiler may read only the headers in the source's own folder
doubt-forbidden-header-help = if the header is yours, add its folder to `readable` under `[languages.{ $id }]` in the config file
doubt-killed = the program was ended from outside twice in a row, which says nothing about it: { $cause }
doubt-few-addresses = the program failed under a cap of { $megabytes } MB on its address space, which the judge does not have
doubt-cap-help = this shell has a limit from `ulimit -{ $option }`: run banrye in a shell without it
note-system-pause = The judge ends a program that calls `system("pause")` with a runtime error. Delete this call.
note-missing-return = The compiler warns that this function can end without `return`. An optimised program may then loop for ever or crash.
