//! What a reading does about promises that are made in passing, or not made at all.

use super::*;

const LIST: &str = "첫째 줄에 N(1 ≤ N ≤ 9)이, 둘째 줄에 N개의 수 A_i(1 ≤ A_i ≤ 9)가 주어진다.";

fn of_story(story: &str, input: &str, sample: &str) -> Reading {
    let page = format!("문제\n{story}\n입력\n{input}\n예제 입력 1\n{sample}\n예제 출력 1\n0");
    Statement::read(&page).readings().next().unwrap()
}

/// Whether the reading is whole, and all its inputs are such that `holds`.
fn always(reading: &Reading, holds: impl Fn(&[&str]) -> bool) -> bool {
    assert!(reading.is_whole(), "{reading:#?}");
    (0..100).all(|seed| {
        let input = reading.format.generate(seed, Size::level(3)).unwrap();
        holds(&input.lines().collect::<Vec<_>>())
    })
}

#[test]
fn two_things_share_a_place_only_if_a_sample_or_a_sentence_allows_it() {
    let input =
        "첫째 줄에 N(1 ≤ N ≤ 9)이, 다음 N개의 줄에 상자의 좌표 x, y(1 ≤ x, y ≤ 3)가 주어진다.";
    let are_apart = |lines: &[&str]| (1..lines.len()).all(|at| !lines[..at].contains(&lines[at]));
    assert!(always(&read(input, "2\n1 1\n1 2"), are_apart));
    assert!(!always(&read(input, "2\n1 1\n1 1"), are_apart));
    let allowed = format!("{input} 두 상자의 좌표가 중복될 수 있다.");
    assert!(!always(&read(&allowed, "2\n1 1\n1 2"), are_apart));
}

#[test]
fn a_walks_corners_stay_as_the_samples_have_them() {
    let input = "첫째 줄에 N과 M(2 ≤ N, M ≤ 9)이, 다음 N개의 줄에 지도가 주어진다. 0은 길, 1은 벽을 나타낸다.";
    let are_open =
        |lines: &[&str]| lines[1].starts_with('0') && lines[lines.len() - 1].ends_with('0');
    assert!(always(&of_story("(1, 1)에서 걷는다.", input, "2 3\n010\n100"), are_open));
    assert!(!always(&of_story("벽을 센다.", input, "2 3\n010\n100"), are_open));
    assert!(!read(&format!("{input} (1, 2)는 항상 빈 칸이다."), "2 3\n000\n100").is_whole());
}

#[test]
fn a_text_has_single_spaces_unless_a_sentence_allows_more() {
    let text = "알파벳 소문자와 공백으로 이루어진 문장이 주어진다. 문장의 길이는 최대 50이다.";
    let are_single = |lines: &[&str]| !lines[0].contains("  ");
    let denial = "공백이 연속해서 나오는 경우는 없다.";
    assert!(always(&read(&format!("첫째 줄에 {text} {denial}"), "a b"), are_single));
    assert!(!always(
        &read(&format!("첫째 줄에 {text} 공백이 연속해서 나올 수도 있다."), "a b"),
        are_single
    ));
    let many = format!("첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 {text} {denial}");
    assert_eq!(read(&many, "2\na b\nc").left_over, [denial]);
}

#[test]
fn a_bound_on_digits_is_none_on_the_value() {
    let reading = read("첫째 줄에 N이 주어진다. (1 ≤ N ≤ 5000) N은 최대 4자리이다.", "25");
    assert_eq!((short(&reading), reading.is_whole()), ("N; 1 <= N <= 5000".into(), false));
}

#[test]
fn roads_are_a_tree_if_there_is_one_fewer_than_towns_and_the_samples_agree() {
    let input = "첫째 줄에 도시의 수 N(2 ≤ N ≤ 9)이, 다음 N-1개의 줄에 도시 번호 a, b가 주어진다.";
    assert!(whole(input, "4\n1 2\n2 3\n4 1").ends_with("tree(a, b) on 1..N"));
    assert!(!whole(input, "4\n1 2\n2 3\n3 1").contains("tree"));
}

#[test]
fn a_condition_an_example_and_an_accident_make_no_rule() {
    let pair = "첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 9)";
    let conditional = of_story("공이 적으면(A < B) 이긴다.", pair, "2 3");
    let illustrated = read(&format!("{pair} 예를 들어, 3 5는 작다(A < B)."), "2 3");
    assert!([conditional, illustrated].iter().all(|it| it.format.validate("3 2").is_ok()));
    let word = read(
        "첫째 줄에 반복 횟수 K(1 ≤ K ≤ 9)가, 둘째 줄에 소문자로 이루어진 문자열 S가 주어진다.",
        "3\nabc",
    );
    assert!(word.format.validate("2 abc").is_ok());
}

#[test]
fn what_the_story_states_of_the_values_is_a_rule() {
    let pair = "첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 9)";
    for (story, input, sample, breach) in [
        ("상자가 있다. (1 < A < B)", pair, "2 3", "3 2"),
        ("N개의 자연수는 모두 다른 수이다.", LIST, "3\n1 5 2", "2 4 4"),
    ] {
        let reading = of_story(story, input, sample);
        assert!(reading.is_whole() && reading.format.validate(breach).is_err(), "{reading:#?}");
    }
}

#[test]
fn a_promise_about_the_answer_or_the_order_is_left_over() {
    for output in [
        "정답은 천만 자리를 넘지 않는다.",
        "항상 차가 3 이상인 두 수를 고를 수 있다.",
        "끝까지 갈 수 있는 경우만 입력으로 주어진다.",
    ] {
        assert_eq!(read(&format!("{LIST}\n출력\n{output}"), "2\n1 5").left_over, [output]);
    }
    assert!(!of_story("정렬되어 있는 배열을 뒤집는다.", LIST, "3\n1 2 5").is_whole());
}

#[test]
fn a_denial_covers_each_list_of_the_same_things() {
    let input = "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 N개의 빨간 카드가 주어진다. 셋째 줄에 N개의 파란 카드가 주어진다. \
        모든 수는 20 이하의 자연수이다. 같은 카드가 두 번 주어지는 경우는 없다.";
    let has_no_repeat = |line: &&str| {
        let cards: Vec<_> = line.split(' ').collect();
        (0..cards.len()).all(|at| !cards[..at].contains(&cards[at]))
    };
    assert!(always(&read(input, "2\n1 2\n3 4"), |lines| lines.iter().all(has_no_repeat)));
}
