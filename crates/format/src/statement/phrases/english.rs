//! English phrases and numbers.

use super::{Row, Sense::*};

pub const PHRASES: &[Row] = &[
    // Where something stands.
    ("(first|second|third|fourth|fifth|next|following|only|single|first and only|one) line", Line),
    (
        "(each of the |each of |the i-th of the |the ith of the |)(next |following |first |)# (following |more |)lines",
        Lines,
    ),
    ("(each|every|the i-th) line", EachLine),
    ("(then|next|followed by)", Next),
    ("each of (them|which|these lines)", EachLine),
    ("(one per line|one on each line|each on its own line|each on a separate line)", OnePerLine),
    (
        "(last line|last test case is followed by|last case is followed by|end of input|end of the input|terminated|terminates|ends with)",
        End,
    ),
    ("(end of file|end-of-file|end of the file)", EndOfFile),
    ("(each |every |a |the |)(test case|testcase|test|data set|dataset)", Cases),
    (
        "(several|multiple|a number of|one or more|#) (test cases|testcases|data sets|datasets)",
        Cases,
    ),
    ("(test cases|testcases)", Cases),
    ("(number|count) of (test cases|testcases|tests|cases|data sets|datasets)", CaseCount),
    // Verbs.
    (
        "(contains|contain|containing|will contain|holds|has|gives|is given|are given|follow|follows|begins with|starts with|you are given|there is|there are)",
        Given,
    ),
    (
        "(consists|consist|consisting|will consist|is made up|is composed|composed) (only |)of",
        MadeOf,
    ),
    ("(contains|contain|containing) only", MadeOf),
    ("(denotes|denote|represents|represent|means|describes|indicates)", Denotes),
    ("(is|are|will be|satisfies|satisfy|is either|are either)", Is),
    (
        "(—|–|denoting|representing|describing|indicating|meaning|giving|specifying|where|which is|which are)",
        Gloss,
    ),
    // What something is.
    ("(integer|integers|integer number|integer numbers|whole number|whole numbers)", Integer),
    ("(positive|natural) (integer|integers|number|numbers)", Whole("@ >= 1")),
    ("(non-negative|nonnegative)( integer| integers|)", Whole("@ >= 0")),
    ("(real|decimal|floating-point|floating point) (number|numbers)", Decimal),
    ("(string|strings|word|words)", Text),
    ("(character|characters|letter|letters|symbols)", Letter),
    ("(number|numbers|value|values)", Value),
    ("(array|sequence|list|matrix)", List),
    ("(element|elements|item|items)", Item),
    ("(length|lengths|size)", Length),
    ("(of|with) (length|size) #", LengthIs),
    ("sum of", Sum),
    ("(all|all of|all the)", All),
    ("(always|only|exactly)", Always),
    // Bounds.
    (
        "(at most|no more than|not more than|up to|no greater than|not greater than|no longer than|less than or equal to) #",
        Rule("@ <= #"),
    ),
    ("(does not|doesn't|do not|will not|not) (exceed|exceeding) #", Rule("@ <= #")),
    ("(less|smaller|fewer) than #", Rule("@ < #")),
    ("(at least|no less than|not less than|greater than or equal to) #", Rule("@ >= #")),
    ("(greater|more|larger) than #", Rule("@ > #")),
    ("(between # and|from # to) #", Rule("# <= @ <= #")),
    ("(a multiple of|divisible by) #", Rule("@ % # == 0")),
    ("even", Rule("@ % 2 == 0")),
    ("odd", Rule("@ % 2 == 1")),
    // Lists.
    ("(pairwise |)(distinct|unique|different)", Distinct),
    ("(sorted |)in (non-decreasing|nondecreasing|ascending|increasing) order", Rule("sorted(@)")),
    ("(sorted |)in (strictly increasing|a strictly increasing) order", Rule("@[i-1] < @[i]")),
    ("(sorted |)in (non-increasing|descending|decreasing) order", Rule("@[i-1] >= @[i]")),
    ("permutation", Rule("permutation(@)")),
    ("one of", OneOf),
    ("(form a |forms a |represents a |represent a |)(valid |)tree", Tree),
    (
        "(no|not contain|not contain any) (self-loops|loops|multiple edges|multi-edges|self loops|duplicate edges|repeated edges)",
        Simple,
    ),
    ("(graph is|is) connected", Connected),
    // Letters.
    (
        "(lowercase|lower-case|lower case|small) (english |latin |)(letter|letters|characters|alphabet)",
        Letters("a-z"),
    ),
    (
        "(uppercase|upper-case|upper case|capital) (english |latin |)(letter|letters|characters|alphabet)",
        Letters("A-Z"),
    ),
    (
        "(lowercase and uppercase|uppercase and lowercase|lower-case and upper-case|english|latin) (english |latin |)letters",
        Letters("a-zA-Z"),
    ),
    ("english lowercase (letter|letters)", Letters("a-z")),
    ("(digit|digits)", Letters("0-9")),
    ("spaces", Letters(" ")),
    // Words that change nothing.
    (
        "(the|an|a single|single|each|also|both|its|their|respectively|inclusive|given|in order|of|in|on|for|with|input|in the range|range|over all test cases|across all test cases|non-empty)",
        Filler,
    ),
    ("(space-separated|space separated)", Manner),
    ("separated by (a space|spaces|a single space|single spaces)", Manner),
    ("(no|without|not contain any|not contain) leading (zeros|zeroes|zero)", NoLeadingZero),
    ("(the |)(description|descriptions) of (the |)test cases follow(s|)", Harmless),
    ("input is given from standard input in the following format", Harmless),
    ("(#-th|#th)", Numbered),
    ("(numbered|labeled|labelled) (from |)# (to|through) #", Numbering),
    ("(and|or)", And),
    // How a sentence is to be taken.
    (
        "(may|can be|not necessarily|for example|note that|follow up|follow-up|could you|print|output|return)",
        Harmless,
    ),
    ("(no|not|never|than|if|unless)", Qualifier),
    ("(same|equal|duplicate|duplicates)", Same),
    ("(sorted|prime|valid|format|form|cycle|such that|palindrome|convex)", Promise),
    (
        "(guaranteed|guaranteed to be|the input is generated such that|guaranteed that|it is guaranteed that|guarantee|you may assume|you can assume|always exists)",
        Guarantee,
    ),
    (
        "(exactly one|except for one|appears twice|appears once|appears exactly|always possible|always exist)",
        Guarantee,
    ),
    ("(tests|test cases|testcases|inputs) are (generated |)(such|so) that", Guarantee),
    ("(in order of|ordered by)", Promise),
    ("from (the |)(smallest|shortest|lowest|least|largest|tallest|highest|greatest)", Promise),
    // Outputs.
    ("(print|output|return) any", SeveralAnswers),
    ("(any of them|any one of them|any will be accepted|any valid)", SeveralAnswers),
    (
        "(one possible answer|also accepted|another accepted|another valid answer|multiple answers|multiple valid answers|multiple solutions)",
        SeveralAnswers,
    ),
    ("in (any|arbitrary) order", AnyOrder),
    ("in (any|either) (case|register|letter case)", AnyCase),
    ("(absolute|relative) error", Error),
];

pub const NUMBERS: &[(&str, u32)] = &[
    ("one", 1),
    ("two", 2),
    ("three", 3),
    ("four", 4),
    ("five", 5),
    ("six", 6),
    ("seven", 7),
    ("eight", 8),
    ("nine", 9),
    ("ten", 10),
];
