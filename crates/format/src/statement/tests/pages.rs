//! What is taken from a whole page, beside its format.

use super::*;

fn page(story: &str, input: &str, sample: &str) -> String {
    format!(
        "<html><h3>문제</h3><p>대회</p><table><tr><th>시간 제한</table><h2>문제</h2><p>{story}</p><h2>입력</h2><p>{input}</p>\
        <h2>예제 입력 1\n<button>복사</button></h2><pre>\n{sample}</pre><h2>예제 출력 1</h2><pre>0\n</pre>\
        <h2>출처</h2><h2>문제</h2><p>© a judge</p></html>"
    )
}

#[test]
fn a_sample_keeps_its_first_and_last_empty_lines_if_the_input_may_have_such_lines() {
    let sample = |input| Statement::read(&page("", input, "\nab\n\n")).samples()[0].input.clone();
    assert_eq!(sample("세 줄에 이름이 주어진다. 이름이 없으면 빈 줄이 주어진다."), "\nab\n\n");
    assert_eq!(sample("Three lines follow, which may be empty."), "\nab\n\n");
    assert_eq!(sample("첫째 줄에 이름이 주어진다."), "ab\n");
    assert_eq!(sample("Several non-empty lines follow."), "ab\n");
}

fn inputs(text: &str) -> Vec<String> {
    Statement::read(text).samples().iter().map(|sample| sample.input.clone()).collect()
}

#[test]
fn an_empty_line_after_every_pasted_sample_only_sets_it_apart() {
    let pasted = |first: &str, second: &str| {
        inputs(&format!(
            "입력\n빈 줄도 주어진다.\n예제 입력 1\n{first}예제 출력 1\n0\n예제 입력 2\n{second}예제 출력 2\n0\n"
        ))
    };
    assert_eq!(pasted("a\n\n", "a\nb\n\n"), ["a\n", "a\nb\n"]);
    assert_eq!(pasted("a\n\n", "a\nb\n"), ["a\n\n", "a\nb\n"]);
}

#[test]
fn an_output_whose_input_was_not_found_is_no_sample() {
    assert_eq!(inputs("Input\nTwo numbers.\nTry this\n1 2\nSample Output\n3\n"), [""; 0]);
    assert_eq!(inputs("Input example\n1 2\nSample Output\n3\n"), ["1 2\n"]);
}

#[test]
fn a_readme_is_shown_with_all_that_its_author_wrote() {
    let readme = "## Problem\na\n## Description\nb\n## Deep copy\nc\n## 입력\nd\n## 메모\ne\n## 제한\n메모\n";
    let shown = Statement::blocks(readme);
    assert_eq!((shown.len(), &shown[4]), (12, &Block::Heading("Deep copy".into())));
}

#[test]
fn a_person_is_shown_the_statement_without_the_rest_of_the_site() {
    let text = |block| match block {
        Block::Heading(text) | Block::Line(text) | Block::Code(text) => text,
        Block::Table(_) => panic!("the page has no table"),
    };
    let shown = Statement::blocks(&page("센다.", "N이 주어진다.", "7\n")).into_iter().map(text);
    let statement =
        ["문제", "센다.", "입력", "N이 주어진다.", "예제 입력 1", "7\n", "예제 출력 1", "0\n"];
    assert_eq!(Vec::from_iter(shown), statement);
}

#[test]
fn what_the_story_says_is_always_given_is_a_promise() {
    let promise = "울타리는 항상 축에 나란하게 주어진다.";
    let read = |story| {
        let page = page(story, "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다.", "7\n");
        Statement::read(&page).readings().next().unwrap()
    };
    assert!(read("울타리가 주어진다.").is_whole());
    assert_eq!(read(promise).left_over, [promise]);
}
