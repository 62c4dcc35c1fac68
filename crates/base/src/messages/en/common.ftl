## Files

cannot-read = cannot read { $path }: { $cause }
cannot-write = cannot write { $path }: { $cause }
not-text = { $path } is not text
encoding-unknown = cannot decode line { $line } of { $path }: the file is not valid UTF-8 or CP949
encoding-help = save it as UTF-8; CP949, and UTF-16 with a byte order mark, are read too
too-large = { $path } is larger than { $megabytes } MB, the most that banrye reads
would-replace = writing to { $path } would replace a file that this command reads
verbatim = { $text }
no-home = cannot find your home folder
no-home-help = set BANRYE_HOME to a folder where banrye may keep its files
io-not-found = there is no such file or folder
io-denied = permission denied
io-read-only = the disk is read-only
io-full = the disk is full
io-folder = it is a folder

## Verdicts

verdict-ok = no counterexample found
verdict-wa = wrong answer
verdict-pe = presentation error
verdict-tle = time limit exceeded
verdict-mle = memory limit exceeded
verdict-ole = output limit exceeded
verdict-re = runtime error
verdict-ce = compile error
with-remedy = { $reason } ({ $remedy })
list-of = { $first }, { $second }
two-sentences = { $first } { $second }
would-replace-another-kind = writing to { $path } would replace a file that is not a report
output-named-twice = two reports would be written to { $path }
would-replace-help = nothing was written; choose another name, such as `report.{ $extension }`
