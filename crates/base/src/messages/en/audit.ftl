## Which problem a file is for

identity-conflict = its path says problem { $path }, but a link in it says { $text }
identity-ambiguous = it could be problem { $one } or problem { $other }
identity-other-judge = it seems to be for another judge
identity-unknown = neither its path nor its text has a problem number

## Why a file was skipped

skip-no-problem-data = no library has the problem
skip-cannot-judge = the problem cannot be judged
skip-no-toolchain = the toolchain is missing
skip-unknown-language = not a language that banrye has
skip-ambiguous = two problem numbers
skip-no-number = no problem number
skip-other-judge = for another judge
skip-unreadable = unreadable
skip-excluded = excluded
skip-excluded-reason = banrye.toml excludes it
skip-unknown-language-reason = no language has the extension .{ $extension }
skip-recorded-language = the judge's record says that it is in { $name }
backup-record-faulty = the judge's record { $path } is damaged: { $cause }
skip-unreadable-reason = it is not text, is too large, or cannot be opened

## How a solution stands

standing-wrong = counterexample found
standing-disputed = suspect
standing-ignores-stdin = does not read standard input
standing-other-problem = fails every case: probably another problem's file
standing-known-wrong = known to be wrong
note-fails-every-case = It fails every case that was tried, so it is probably another problem's file, or prints its answers in another form.

## The summary

audit-failed = { $failed } of { $checked } { $checked ->
        [one] solution
       *[other] solutions
    } failed
audit-nothing-found = no new counterexample in { $checked } { $checked ->
        [one] solution
       *[other] solutions
    }
audit-nothing-checked = no solution was checked
audit-interrupted = interrupted after { $checked }, of which { $failed } failed; run it again to resume
audit-skipped = skipped: { $reason }
audit-fails-on = { $verdict } on `{ $input }`
audit-refused = { $judge } on the judge; here, { $ours }
audit-time-left = about { $time } left
audit-took = Took { $time } s{ $cached ->
        [0] .
       *[other] ; { $cached } unchanged since an earlier audit.
    }
audit-see-skipped = --html OUT lists every file, with the reason for each that was skipped.
audit-add-library = `banrye library add` brings more problems.
audit-look-closer = To look closely at one:
audit-more-failures = And { $count } more, which the other reports list.
column-files = Files
column-result = Result
column-language = Language
column-problem = Problem
column-judge = Judge
column-attempts = Attempts
column-failed-here = Failed here
agreement-caption = The judge's verdicts (rows) against banrye's (columns)
agreement-all-refused = all refused
filter-all = all
filter-problem-hint = number

## The call and the config

audit-config-faulty = the config is faulty: { $cause }
audit-config-language = there is no language called { $name }
audit-config-pattern = `{ $pattern }` is not a path or a pattern
audit-config-backslash = in double quotes a backslash begins an escape; write the path with / or in single quotes
changes-unknown = git cannot tell what has changed since { $revision }
changes-unknown-help = the folder must be in a git repository that has this revision; a shallow clone may lack it
want-shard = give I/N, with I from 1 to N, such as 2/4
want-problem-list = `{ $item }` is not a number, a range such as 1000-1999, `even` or `odd`
help-audit = Check every solution in a repository
help-changed-since = Only the files that differ from this git revision
help-shard = Only the I-th of N shares, split by problem
help-problems = Only these problems: numbers, ranges, even or odd, as in 1000,2000-2999. Repeat it to narrow the choice
help-pairs = Only each problem's last refused attempt in a backup, and the accepted one after it
help-junit = Also write the results as JUnit XML
help-markdown = Also write a summary in Markdown

## A study group

audit-outvoted-on = differs from the majority of the group on `{ $input }`
note-outvoted-by-group = The problem has no reference. The expected answer is that of the majority of this repository's solutions; the others are { $names }.
group-tied = it differs from { $name } on `{ $input }`, and two solutions make no majority
group-tied-help = a third solution, or `banrye library add --solutions DIR`, would decide
group-needs-inputs = no library has problem { $problem }; to compare these solutions with one another, put an input.txt beside one, in a folder that has no other problem
standing-weak = nothing found, but little tried
audit-suspect = { $suspect } of { $checked } solutions may be wrong
audit-weak = no counterexample, but little was tried on { $weak } of { $checked }
column-suspect-here = suspect
