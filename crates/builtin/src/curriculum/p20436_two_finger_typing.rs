//! Baekjoon 20436, ZOAC 3: the time to type a word with two fingers, each on its own side.

use super::prelude::*;

const ROWS: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
/// The keys of the Korean consonants, which the left finger presses.
const LEFT_KEYS: &str = "qwertasdfgzxcv";

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (mut left, mut right) = (position(scanner.read()), position(scanner.read()));
    let mut time = 0;
    for letter in scanner.word().chars() {
        let finger = if LEFT_KEYS.contains(letter) { &mut left } else { &mut right };
        let key = position(letter);
        time += finger.0.abs_diff(key.0) + finger.1.abs_diff(key.1) + 1;
        *finger = key;
    }
    format!("{time}\n")
}

fn position(letter: char) -> (usize, usize) {
    (0..3).find_map(|row| Some((row, ROWS[row].find(letter)?))).expect("a letter")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "20436",
    title: ("ZOAC 3", "ZOAC 3"),
    seconds: 1.0,
    megabytes: 1024,
    idea: (
        "글자마다 누를 손가락이 정해져 있어서 고를 것이 없습니다. 두 손가락의 위치를 기억하며 \
         택시 거리에 1을 더해 나가는데, b는 모음 ㅠ이므로 오른손 차례입니다. 시간은 문자열의 \
         길이에 비례합니다.",
        "Each letter belongs to one finger, so there is nothing to choose: add each move's \
         taxicab distance, and 1 for the press. The key b is a Korean vowel, so it is the right \
         hand's. The time is linear.",
    ),
    format: "
        L R
        S

        L in [a-z]
        R in [a-z]
        S in [a-z]
        len(L) == 1
        len(R) == 1
        len(S) ≤ 100
    ",
    solve,
    examples: &[("f j\nbird\n", "15\n"), ("a l\nall\n", "3\n"), ("t y\nvn\n", "7\n")],
    steer: start_on_own_sides,
    // Each key alone, then the longest moves.
    built_edges: || ('a'..='z').map(|letter| format!("q p\n{letter}\n")).collect(),
    worst_cases: &[|| format!("q p\n{}\n", "bpvq".repeat(25))],
    ..Definition::DEFAULT
};

/// The statement leaves open whether a finger may start on the other's side, so neither does.
fn start_on_own_sides(input: String, random: &mut Random) -> String {
    let (left, right): (Vec<char>, Vec<char>) =
        ('a'..='z').partition(|&key| LEFT_KEYS.contains(key));
    let word = input.lines().last().expect("a word");
    format!("{} {}\n{word}\n", random.pick(&left), random.pick(&right))
}
