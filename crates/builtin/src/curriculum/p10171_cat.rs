//! Baekjoon 10171, cat: print a small picture of a cat.

use super::prelude::*;

fn solve(_input: &str) -> String {
    // In a raw string, r"…", a backslash stands for itself.
    one_per_line([r"\    /\", r" )  ( ')", r"(  /  )", r" \(__)|"])
}

pub(super) const PROBLEM: Definition = Definition {
    id: "10171",
    title: ("고양이", "cat"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "네 줄을 공백까지 그대로 출력합니다. 대부분의 언어에서 문자열 안의 역슬래시는 두 번 써야 \
         하고, 작은따옴표로 감싼 문자열 안의 작은따옴표 앞에는 역슬래시를 붙여야 합니다.",
        "Print the four lines exactly, spaces included. In most languages a backslash in a \
         string is written twice, and an apostrophe between single quotes needs a backslash \
         before it.",
    ),
    promise: |input| require(input.is_empty(), "입력이 없어야 합니다", "the input must be empty"),
    solve,
    examples: &[("", "\\    /\\\n )  ( ')\n(  /  )\n \\(__)|\n")],
    generate: Some(|_, _| String::new()),
    ..Definition::DEFAULT
};
