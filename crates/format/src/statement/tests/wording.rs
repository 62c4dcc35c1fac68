//! Other ways to word a layout or a rule.

use super::*;

#[test]
fn each_wording_gives_its_format() {
    for (input, sample, format) in [
        (
            "첫째 줄에 N과 K가 공백 하나를 사이로 두고 주어진다. (1 ≤ K ≤ N ≤ 2 500)",
            "2 1",
            "N K; 1 <= K <= N <= 2500",
        ),
        (
            "입력은 T개의 테스트 데이터로 이루어져 있는데, T는 첫 줄에 주어진다. 각 테스트 데이터는 n을 포함하는 한 줄로 이루어져 있다. (1 ≤ T, n ≤ 9)",
            "2\n5\n6",
            "T; repeat T:; n; 1 <= T, n <= 9",
        ),
        (
            "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 이후 N -1개의 줄이 주어진다. 이 중 i번째 줄에는 a, b, 두 정수가 주어진다. (1 ≤ a, b ≤ 5)",
            "3\n1 1\n2 5",
            "N; repeat N-1: a b; 1 <= N <= 9; 1 <= a, b <= 5",
        ),
        (
            "첫째 줄에 상자의 수 N(1 ≤ N ≤ 9)과 각 상자의 무게가 주어진다. 무게는 1 이상 50 이하이다.",
            "3 7 8 9",
            "N A[N]; 1 <= N <= 9; A >= 1; A <= 50",
        ),
        (
            "첫째 줄에 N(1 ≤ N ≤ 9)이, 둘째 줄에 X_1, …, X_N이 주어진다. (1 ≤ X_1 < X_2 < … < X_N ≤ 99)",
            "2\n1 5",
            "N; X[N]; 1 <= N <= 9; X[i-1] < X[i]; 1 <= X <= 99",
        ),
        (
            "첫째 줄에 두 정수 i, j가 주어진다. 예를 들어, 2 5는 네 칸이다. (1 ≤ i ≤ j ≤ 9)",
            "1 2",
            "i j; 1 <= i <= j <= 9",
        ),
        (
            "첫째 줄에 N(1 ≤ N ≤ 9)이, 다음 N개의 줄에 두 정수 a, b가, 다음 N개의 줄에 정수 c가 주어진다. (1 ≤ a, b, c ≤ 5)",
            "1\n1 2\n3",
            "N; repeat N: a b; repeat N: c; 1 <= N <= 9; 1 <= a, b, c <= 5",
        ),
        ("첫째 줄에 알파벳 모양의 상자의 개수 N이 주어진다. (1 ≤ N ≤ 9)", "4", "N; 1 <= N <= 9"),
        (
            "Each test case contains an integer n (1 ≤ n ≤ 9). The last test case is followed by a single zero.",
            "4\n0",
            "repeat until 0:; n; 1 <= n <= 9",
        ),
        ("첫째 줄에 상자의 수(< 100)가 주어진다. (1상자 = 5개)", "4", "N; N < 100"),
        (
            "첫째 줄에 상자의 수 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 상자의 방향을 나타내는 L, R로만 이루어진 문자열 S가 주어진다.",
            "3\nLLR",
            "N; S; 1 <= N <= 9; S in [LR]; len(S) == N",
        ),
        (
            "첫째 줄에 학생의 수 N(2 ≤ N ≤ 9)이 주어진다. 다음 5개의 줄에 v, w가 주어진다. 이는 학생 v와 학생 w가 친구라는 뜻이다.",
            "3\n1 2\n2 2\n3 1\n1 2\n1 3",
            "N; repeat 5: v w; 2 <= N <= 9; 1 <= v <= N; 1 <= w <= N",
        ),
    ] {
        assert_eq!(whole(input, sample), format);
    }
}

#[test]
fn a_sentence_is_not_about_a_value_that_comes_after_it() {
    let input = "첫째 줄에 상자의 수가 주어진다. 상자의 수는 50 이하이다. 둘째 줄에 빈 상자의 수가 주어진다.";
    assert!(short(&read(input, "3\n1")).starts_with("N; A; N <= 50; generate A"));
}

#[test]
fn a_parameter_may_have_an_underscore_or_a_number_word_in_its_name() {
    let reading = of_function(
        "제한사항\nstones의 길이는 1 이상 9 이하입니다.\nstones의 원소는 1 이상 9 이하입니다.\n\
        row_end는 1 이상 stones의 길이 이하입니다.\n입출력 예\nstones\trow_end\tresult\n[1, 2]\t1\t4",
    );
    assert!(
        reading.is_whole() && short(&reading).ends_with("row_end <= stones_length"),
        "{reading:#?}"
    );
}

#[test]
fn letters_that_no_line_counts_are_a_word() {
    let page = "<h3>Input</h3><pre>S_1S_2...S_{|S|}</pre><h3>Sample Input 1</h3><pre>UUD</pre><h3>Sample Output 1</h3><pre>1</pre>";
    assert!(short(&Statement::read(page).readings().next().unwrap()).starts_with("S; S in ["));
}

#[test]
fn a_comment_in_a_pages_code_does_not_make_it_markdown() {
    let page = "<html><h2>문제</h2><div><pre>sort(A)\n\n# 정렬한다</pre>\n\n\t\t<h2>입력</h2><p>첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다.</p></div></html>";
    assert!(Statement::read(page).readings().next().unwrap().is_whole());
}
