//! What is taken from a whole page, beside its format.

use super::*;

fn page(story: &str, input: &str, sample: &str) -> String {
    format!(
        "<html><ul><li>문제<li>대회</ul><h2>문제</h2><p>{story}</p><h2>입력</h2><p>{input}</p>\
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
