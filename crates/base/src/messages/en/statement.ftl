statement-has-no-input = { $path } has no section on the input or on its limits
statement-has-no-input-help = copy the whole statement, with its headings, such as Input or Constraints
note-statement-unread = banrye could not work out the input from the statement in { $path }. Describe it with --input-format.
statement-left-over = It did not understand this in the statement: { $sentences }
statement-vague = It found no bounds or letters for { $names } in the statement, and guessed them.
statement-layout-guessed = It had to guess how the values stand on their lines.
statement-upsets-a-solution = An accepted solution crashes on some inputs that the statement seems to allow.
note-statement-in-part = banrye read the statement only in part. { $unread } `banrye show` prints what it read, and `banrye new` writes that as a format for you to correct.
headline-statement-in-part = no counterexample in { $cases } cases, but their format is partly a guess
show-format-read = Input format and bounds, as read from the statement
show-format-read-in-part = Input format and bounds, read in part from the statement
show-assumed = (assumed)
show-left-over = Not understood:
scaffold-statement =
    A draft, read in part from the statement. Rules that begin with `generate` are guesses.
    Correct it or, if it is right, delete the line that begins with "draft".
    These sentences, if any, were not understood:
