//! Every statement here was written for these tests.

mod customs;
mod pages;
mod wording;

use std::time::Duration;

use banrye_base::verdict::Allowances;

use super::*;
use crate::{
    Random, Size,
    function::{Linked, Parameter, Type, readme::Readme},
};

/// A pasted statement with this input section and one sample, unless that is empty.
fn pasted(input: &str, sample: &str) -> Statement {
    let sample = if sample.is_empty() {
        String::new()
    } else {
        format!("예제 입력 1 복사\n{sample}\n예제 출력 1 복사\n0")
    };
    Statement::read(&format!("문제\n상자를 센다.\n입력\n{input}\n출력\n답을 출력한다.\n{sample}"))
}

fn read(input: &str, sample: &str) -> Reading {
    pasted(input, sample).readings().next().unwrap_or_else(|| panic!("no reading of {input}"))
}

/// The lines of a format, with `;` between them and without the assumed least values.
fn short(reading: &Reading) -> String {
    let lines = reading.lines.iter().map(|line| line.text.trim());
    lines
        .filter(|line| !(line.is_empty() || line.starts_with("generate") && line.contains(">=")))
        .collect::<Vec<_>>()
        .join("; ")
}

fn whole(input: &str, sample: &str) -> String {
    let reading = read(input, sample);
    assert!(reading.is_whole(), "{input}: {reading:#?}");
    short(&reading)
}

#[test]
fn each_phrase_for_a_bound_gives_its_rule() {
    for (words, rule) in [
        ("50 이하이다", "N <= 50"),
        ("50보다 작거나 같다", "N <= 50"),
        ("50을 넘지 않는다", "N <= 50"),
        ("최대 50이다", "N <= 50"),
        ("5만 미만의 자연수이다", "N < 50000; N >= 1"),
        ("2 이상, 50 이하인 짝수이다", "N >= 2; N <= 50; N % 2 == 0"),
        ("1보다 크고 50보다 작다", "N > 1; N < 50"),
        ("1과 50 사이의 정수이다", "1 <= N <= 50"),
        ("50 이하의 음이 아닌 정수이며, 2의 배수이다", "N <= 50; N >= 0; N % 2 == 0"),
        ("백만을 넘지 않는다", "N <= 1000000"),
        ("커야 50이고, 3의 배수가 아니다", "N <= 50; N % 3 != 0"),
        ("절댓값이 50 이하이다", "abs(N) <= 50"),
        ("2, 4, 8 중 하나이다", "N in {2, 4, 8}"),
        ("구간 [1, 50]의 정수이다", "1 <= N <= 50"),
    ] {
        assert_eq!(
            whole(&format!("첫째 줄에 N이 주어진다. N은 {words}."), "4"),
            format!("N; {rule}")
        );
    }
}

#[test]
fn each_phrase_for_a_list_or_a_word_gives_its_rule() {
    let list = "첫째 줄에 N(1 ≤ N ≤ 9)이, 둘째 줄에 N개의 수 A_i(1 ≤ A_i ≤ 9)가 주어진다.";
    for (words, rule) in [
        ("모든 수는 서로 다르다", "distinct(A)"),
        ("같은 수가 두 번 주어지는 경우는 없다", "distinct(A)"),
        ("A는 오름차순으로 정렬되어 있다", "sorted(A)"),
        ("A는 순열이다", "permutation(A)"),
        ("A_i의 합은 20을 넘지 않는다", "sum(A) <= 20"),
    ] {
        let format = whole(&format!("{list} {words}."), "2\n1 2");
        assert_eq!(format, format!("N; A[N]; 1 <= N <= 9; 1 <= A <= 9; {rule}"));
    }
    for (words, letters) in [
        ("알파벳 소문자로만", "a-z"),
        ("영어 소문자, 숫자, '_'로", "a-z0-9_"),
        ("소문자 a와 b로만", "ab"),
        ("알파벳 a, b, x로만", "abx"),
        ("알파벳 a~z와 하이픈(-)으로만", "a-z-"),
        ("'a'부터 'z'까지의 문자로", "a-z"),
        ("알파벳으로만", "a-z"),
    ] {
        let input =
            format!("첫째 줄에 문자열 S가 주어진다. S의 길이는 9 이하이고, {words} 이루어져 있다.");
        assert_eq!(whole(&input, "ab"), format!("S; len(S) <= 9; S in [{letters}]"));
    }
}

#[test]
fn values_are_found_by_their_descriptions_too() {
    let input = "첫째 줄에 상자의 개수가 주어진다. 다음 줄부터 한 줄에 하나씩 상자의 무게와 색깔이 주어진다. \
        상자의 개수는 100 이하이다. 무게는 50 이하의 자연수이다. 색깔은 R, G 중 하나이다.";
    assert_eq!(
        whole(input, "2\n5 R\n7 G"),
        r#"N; repeat N: A A2; N <= 100; A <= 50; A >= 1; A2 in {"R", "G"}"#
    );
}

#[test]
fn test_cases_are_counted_or_closed_by_a_line() {
    let case = "각 테스트 케이스는 두 정수 a, b로 이루어져 있다. (1 ≤ a ≤ b ≤ 9)";
    let counted = format!("첫째 줄에 테스트 케이스의 개수 T가 주어진다. {case}");
    assert_eq!(whole(&counted, "1\n1 2"), "T; repeat T:; a b; 1 <= a <= b <= 9; generate T <= 10");
    let closed = format!(
        "입력은 여러 개의 테스트 케이스로 이루어져 있다. {case} 입력의 마지막 줄에는 0이 두 개 주어진다."
    );
    assert_eq!(whole(&closed, "1 2\n0 0"), "repeat until 0 0:; a b; 1 <= a <= b <= 9");
}

#[test]
fn the_samples_choose_how_a_map_is_spaced_and_without_them_it_is_a_guess() {
    let input = "첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 9) 다음 N개의 줄에 지도가 주어진다. 0은 길, 1은 벽을 나타낸다.";
    assert_eq!(whole(input, "2 3\n010\n001"), "N M; A[N][M]; 1 <= N, M <= 9; A in [01]");
    assert_eq!(whole(input, "2 3\n0 1 0\n0 0 1"), "N M; A[N][M]; 1 <= N, M <= 9; A in {0, 1}");
    assert!(!read(input, "").is_layout_known && pasted(input, "").readings().count() > 1);
}

#[test]
fn edges_that_are_called_a_tree_are_one() {
    let input = "첫째 줄에 트리의 정점의 수 N(2 ≤ N ≤ 99)이 주어진다. 둘째 줄부터 N번째 줄까지 간선이 잇는 두 정점 u와 v가 주어진다.";
    assert!(whole(input, "3\n1 2\n3 1").ends_with("tree(u, v) on 1..N"));
}

#[test]
fn a_promise_that_is_not_understood_is_left_over_in_whichever_section_it_stands() {
    let bounded = "첫째 줄에 N(1 ≤ N ≤ 9)이, 둘째 줄에 N개의 수 A_i(1 ≤ A_i ≤ 9)가 주어진다.";
    for promise in [
        "N은 소수이다.",
        "적어도 하나의 수는 짝수이다.",
        "각 수는 최소 한 번 이상 나타난다.",
        "항상 답이 존재하는 경우만 주어진다.",
    ] {
        let reading = read(&format!("{bounded} {promise}"), "2\n1 2");
        assert_eq!((reading.is_whole(), reading.left_over), (false, vec![promise.to_owned()]));
    }
    let page = format!("문제\n탑이 무너지는 입력은 주어지지 않는다.\n입력\n{bounded}");
    assert_eq!(
        Statement::read(&page).readings().next().unwrap().left_over,
        ["탑이 무너지는 입력은 주어지지 않는다."]
    );
    assert_eq!(read("첫째 줄에 N과 K가 주어진다. (1 ≤ N ≤ 9)", "1 30").vague, ["K"]);
}

const LIST: &str =
    "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 N개의 정수 Ai가 주어진다. (1 ≤ Ai ≤ 9)";
const ENGLISH_LIST: &str = "The first line contains one integer n (1≤n≤9). The second line contains n integers ai (1≤ai≤9)";

#[test]
fn no_promise_in_passing_is_dropped_from_a_whole_reading() {
    let korean = |story: &str, rest: &str| format!("문제\n{story}\n입력\n{LIST}\n{rest}");
    let english = |story: &str, rest: &str| format!("{story}\nInput\n{ENGLISH_LIST}{rest}");
    for (page, breach) in [
        (korean("N은 홀수이다.", ""), "2 1 2"),
        (korean("수열에 같은 수는 두 번 나오지 않는다.", ""), "2 1 1"),
        (korean("1부터 N까지의 수가 한 번씩 나오는 수열이 있다.", ""), "2 1 1"),
        (korean("합을 구한다.", "수는 키 순서대로 주어진다."), "2 2 1"),
        (korean("합을 구한다.", "제한\nA1 = 1"), "1 2"),
        (korean("합을 구한다.", "힌트\nN은 항상 홀수이다."), "2 1 2"),
        (korean("합을 구한다.", "출력\n항상 정수인 답이 존재한다."), "1 1"),
        (english("You are given a sorted array a.", "."), "2 2 1"),
        (english("No two elements are equal.", "."), "2 1 1"),
        (english("Exactly one such pair exists.", "."), "1 1"),
        (english("Find it.", " — the heights, from the shortest to the tallest."), "2 2 1"),
    ] {
        let page = format!("{page}\n예제 입력 1\n3\n1 2 3\n예제 출력 1\n6");
        let reading = Statement::read(&page).readings().next().unwrap();
        assert!(!reading.is_whole() || reading.format.validate(breach).is_err(), "{page}");
    }
}

#[test]
fn what_is_only_asked_of_a_list_is_no_known_rule_of_it() {
    let page = format!(
        "Check whether it is a permutation.\nInput\n{ENGLISH_LIST}.\nExamples\nInput\n2\n2 1\nOutput\nYES"
    );
    assert!(!Statement::read(&page).readings().next().unwrap().is_whole());
}

#[test]
fn a_remark_is_said_of_each_name_and_a_length_shows_no_number() {
    let rules =
        whole("첫째 줄에 정수 N, M, K가 주어진다. (1 ≤ N, M, K ≤ 9; N, M은 K의 배수이다)", "4 2 2");
    assert!(rules.ends_with("N % K == 0; M % K == 0"), "{rules}");
    assert!(!read("첫째 줄에 암호가 주어진다. 암호의 길이는 7 이상 32 이하이다.", "").is_whole());
}

#[test]
fn a_pasted_page_keeps_its_lists_and_its_samples_lose_their_explanations() {
    assert_eq!(whole(&LIST.replacen("Ai가", "A1, A2, ..., AN이", 1), "1\n5"), whole(LIST, "1\n5"));
    assert!(read(&ENGLISH_LIST.replacen(" ai ", " a1,a2,…,an ", 1), "1\n5").is_whole());
    let item = |index: &str| format!("A \n{index}\n\u{200b}\n ");
    let statement = Statement::read(&format!(
        "Problem Statement\nAdd.\nConstraints\n1≤N≤10 \n5\n \n1≤{}≤9\nInput\nThe input is given in the following format:\n\n\
        N\n{} {} … {}\nOutput\nPrint it in any case.\nSample Input 1\n2\n1 2\nSample Output 1\n3\n\nThe sum of them is 3.\n",
        item("i"),
        item("1"),
        item("2"),
        item("N")
    ));
    assert_eq!(
        short(&statement.readings().next().unwrap()),
        "N; A[N]; 1 <= N <= 10^5; 1 <= A <= 9"
    );
    assert!(
        statement.samples()[0].answer == "3\n" && statement.comparison().unwrap().allows_any_case
    );
    assert!(
        of_function("제한사항\nn은 1 이상 9 이하입니다.\n입출력 예\nn\tresult\n3\t4").is_whole()
    );
}

#[test]
fn a_rule_that_a_sample_breaks_was_misread() {
    let reading = read("첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) N은 홀수이다.", "4");
    assert_eq!(
        (short(&reading), &reading.left_over[0]),
        ("N; 1 <= N <= 9".into(), &"N은 홀수이다.".into())
    );
}

#[test]
fn html_markdown_tex_and_pasted_text_give_one_format() {
    for page in [
        "<h2>입력</h2><p>첫째 줄에 N이 주어진다. (1 &le; N &le; 10<sup>5</sup>)</p>",
        "### 입력\n\n첫째 줄에 $N$이 주어진다. $(1 \\le N \\le 100\\,000)$",
        "입력\r\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 105)\r\n",
        "Input\nThe only line contains one integer n (1 <= n <= 10^5) — the number of boxes.",
    ] {
        let reading = Statement::read(page).readings().next().unwrap();
        let is_valid = |input| reading.format.validate(input).is_ok();
        assert!(
            reading.is_whole() && is_valid("100000") && !is_valid("100001") && !is_valid("0"),
            "{page}"
        );
    }
}

#[test]
fn english_prose_is_read_with_its_samples_and_limits() {
    let statement = Statement::read(
        "A. Boxes\ntime limit per test2 seconds\nmemory limit per test256 megabytes\nCount the boxes.\nInput\n\
        The first line contains a single integer t (1 ≤ t ≤ 100) — the number of test cases.\n\
        The first line of each test case contains two integers n and k (1 ≤ k ≤ n ≤ 50).\n\
        The second line contains n distinct integers a_1, a_2, …, a_n (0 ≤ a_i ≤ 10^9).\n\
        It is guaranteed that the sum of n over all test cases does not exceed 200.\n\
        Output\nIf there are several answers, print any of them.\nExample\nInputCopy\n1\n2 1\n5 6\nOutputCopy\n5",
    );
    let reading = statement.readings().next().unwrap();
    let rules = "distinct(a); 1 <= t <= 100; 1 <= k <= n <= 50; 0 <= a <= 10^9; sum(n) <= 200";
    assert_eq!(
        (short(&reading), reading.left_over),
        (format!("t; repeat t:; n k; a[n]; {rules}"), vec![])
    );
    assert_eq!(
        statement.samples(),
        [Sample { input: "1\n2 1\n5 6\n".into(), answer: "5\n".into() }]
    );
    assert_eq!(statement.limits(), Some(StatedLimits::new(2, 256)));
    assert!(statement.comparison().unwrap().has_several_answers);
}

#[test]
fn a_drawn_layout_is_read_with_its_constraints() {
    let statement = Statement::read(
        "Problem Statement\nCount.\nConstraints\n1 ≤ N ≤ 50\n1 ≤ L_i < R_i ≤ 99\nAll values in input are integers.\nInput\n\
        Input is given from Standard Input in the following format:\nN\nL_1 R_1\n⋮\nL_N R_N\nOutput\nPrint the count.",
    );
    let reading = statement.readings().next().unwrap();
    assert_eq!(
        (short(&reading), reading.is_whole()),
        ("N; repeat N: L R; 1 <= N <= 50; 1 <= L < R <= 99".into(), true)
    );
}

#[test]
fn limits_come_with_their_exceptions_and_a_label_tells_of_other_answers() {
    let page = |label: &str, output: &str| {
        Statement::read(&format!(
            "상자 {label}\n시간 제한\t메모리 제한\n0.5 초 (추가 시간 없음)\t128 MB\n문제\n센다.\n입력\n없다.\n출력\n{output}\n시간 제한\nJava 11: 2 초"
        ))
    };
    let allowances = Allowances::NO_EXTRA_TIME.with_milliseconds(&["java"], 2000);
    let limits =
        StatedLimits::new(1, 128).with_time(Duration::from_millis(500)).allowing(allowances);
    assert_eq!(page("", "").limits(), Some(limits));
    let usual = Comparison::default();
    for (label, output, comparison) in [
        ("", "답을 출력한다.", usual),
        ("스페셜 저지", "답을 출력한다.", Comparison { has_several_answers: true, ..usual }),
        (
            "스페셜 저지",
            "절대 오차는 10^-6까지 허용한다.",
            Comparison { tolerance: Some(1e-6), ..usual },
        ),
        (
            "스페셜 저지",
            "출력하는 순서는 상관없다.",
            Comparison { allows_any_order: true, ..usual },
        ),
    ] {
        assert_eq!(page(label, output).comparison(), Some(comparison), "{output}");
    }
    assert_eq!(pasted("없다.", "").comparison(), None);
}

fn of_function(page: &str) -> Reading {
    with_types(page, &[])
}

fn with_types(page: &str, kinds: &[Type]) -> Reading {
    let readme = Readme::parse(page);
    let examples: Vec<_> = readme.examples(None).into_iter().flatten().collect();
    let declared = |kind: &Type| Parameter { name: String::new(), kind: kind.clone() };
    let parameters = Parameter::named(&readme.names, &Vec::from_iter(kinds.iter().map(declared)));
    Statement::read(page).reading_of_function(&parameters, &examples).unwrap()
}

#[test]
fn a_tree_gets_any_shape_and_keeps_the_order_that_its_examples_have() {
    let read = |story: &str, example: &str| {
        let page = format!(
            "{story}\nExample 1:\nInput: root = {example}\nOutput: 3\nConstraints:\n\
            The number of nodes in the tree is in the range [0, 50].\n-9 <= Node.val <= 99"
        );
        with_types(&page, &[Type::Linked(Linked::Tree)])
    };
    let plain = read("Weigh a binary tree.", "[1,null,2]");
    assert!(plain.is_whole() && plain.text().ends_with("= tree(root, root_place)\n"), "{plain:#?}");
    assert!(
        plain.format.validate("2 -9 99 0 7").is_ok() && plain.format.validate("1 100 0").is_err()
    );
    let ordered = read("Weigh a binary search tree.", "[1,null,2]");
    assert!(ordered.is_whole() && ordered.text().contains("= search_tree(root"));
    assert!(ordered.format.validate("2 5 5 0 0").is_err());
    for story in ["Mend a binary search tree.", "Weigh a complete binary tree."] {
        assert_eq!(read(story, "[1,2]").left_over, [story]);
    }
}

#[test]
fn a_functions_limits_bound_its_arrays_and_their_columns() {
    let reading = of_function(
        "### 제한사항\n- n은 2 이상 9 이하의 자연수입니다.\n- roads의 길이는 1 이상 n 이하입니다.\n\
        - roads의 원소는 [a, b] 형태입니다.\n- 1 ≤ a < b ≤ n\n### 입출력 예\nn | roads | result\n-|-|-\n3 | [[1, 2]] | 1",
    );
    let rules = "n >= 2; n <= 9; n >= 1; roads_length >= 1; roads_length <= n; 1 <= a < b <= n";
    assert_eq!(
        short(&reading),
        format!("n; roads_length; repeat roads_length: a b; {rules}; argument roads = [a, b]")
    );
    assert!(reading.is_whole());
}

#[test]
fn leetcodes_constraints_and_examples_are_read() {
    let reading = of_function(
        "Count.\nExample 1:\nInput: xs = [1,2], ys = [3,4], s = \"a,b\"\nOutput: 3\nConstraints:\n\
        n == xs.length == ys.length\n1 <= n <= 104\n0 <= xs[i] < ys[i] <= 9\n1 <= s.length <= 5\n\
        s consists of lowercase English letters and ','.",
    );
    let layout = "xs_length; xs[xs_length]; ys[xs_length]; s";
    let rules = "1 <= xs_length <= 10^4; 0 <= xs < ys <= 9; 1 <= len(s) <= 5; s in [a-z,]";
    assert_eq!((short(&reading), reading.is_whole()), (format!("{layout}; {rules}"), true));
}

/// Statements of random phrases reach far more of the reader than random letters would.
#[test]
fn no_text_makes_the_reader_panic_and_every_reading_generates_valid_inputs() {
    let pieces: Vec<_> = "\n입력\n|\n제한\n|\n예제 입력\n2\n1 2\n예제 출력\n1\n|첫째 줄에 |다음 N개의 줄에 |N|M|A_i|S|이 주어진다. |과 |, |은 |의 |길이|(|)|[|]|{|}|'|≤|=|1|0|-|9999999999999999999999999999999999999999|^|…|개의 |정수 |문자열 | 이하이다. |소문자|로 이루어져 있다. |트리|서로 다르다|테스트 케이스|마지막 줄|\\frac|$|<sup>|_|.| and |contains |\t|⋮|é|부터 |까지 |같은 |없다. ".split('|').collect();
    let mut readings = 0;
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let mut piece = || pieces[random.below(pieces.len())];
        let start = if seed % 2 == 0 {
            "입력\n첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. "
        } else {
            "입력\n"
        };
        let text = start.to_owned() + &(0..seed % 40).map(|_| piece()).collect::<String>();
        let statement = Statement::read(&text);
        _ = (statement.limits(), statement.comparison(), Readme::parse(&text));
        if let Some(Reading { format, .. }) = statement.readings().next() {
            readings += 1;
            let input = format.generate(seed, Size::level(2));
            assert!(input.iter().all(|input| format.validate(input).is_ok()), "{text}");
        }
    }
    assert!(readings > 1000);
}

/// Time is counted in letters looked at, as a test that is timed would fail on a busy machine.
#[test]
fn the_work_on_a_sentence_grows_only_with_its_length() {
    for piece in ["(", "((1+", "[a,", "'", "1,", "A_{", "첫째 ", "1 …", "1 ≤ ", "a "] {
        let steps = |count: usize| {
            phrases::STEPS.set(0);
            tokens::of(&piece.repeat(count), &[]);
            phrases::STEPS.get()
        };
        assert!(steps(4000) <= 5 * steps(1000) + 100, "{piece}");
    }
}
