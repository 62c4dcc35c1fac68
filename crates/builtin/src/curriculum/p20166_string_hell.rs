//! Baekjoon 20166, Hoseok in string hell: how many walks on a grid that wraps round spell each word.

use super::prelude::*;

fn solve(input: &str) -> String {
    let (grid, words) = read(input);
    one_per_line(words.iter().map(|word| walks(&grid, word)))
}

fn read(input: &str) -> (Vec<Vec<u8>>, Vec<Vec<u8>>) {
    let mut scanner = Scanner::new(input);
    let (height, _width, words): (usize, usize, usize) =
        (scanner.read(), scanner.read(), scanner.read());
    (scanner.grid(height), scanner.grid(words))
}

fn walks(grid: &[Vec<u8>], word: &[u8]) -> u32 {
    let (height, width) = (grid.len(), grid[0].len());
    // For each cell, the walks that spell the letters so far and then step onto it.
    let mut arriving = vec![vec![1; width]; height];
    let mut spelt = 0;
    for &letter in word {
        let mut next = vec![vec![0; width]; height];
        spelt = 0;
        for row in 0..height {
            for column in (0..width).filter(|&column| grid[row][column] == letter) {
                spelt += arriving[row][column];
                for (y, x) in around((row, column), (height, width)) {
                    next[y][x] += arriving[row][column];
                }
            }
        }
        arriving = next;
    }
    spelt
}

/// The eight neighbours of a cell, where each side of the grid joins the opposite one.
fn around((row, column): (usize, usize), (height, width): (usize, usize)) -> [(usize, usize); 8] {
    let (up, down) = ((row + height - 1) % height, (row + 1) % height);
    let (left, right) = ((column + width - 1) % width, (column + 1) % width);
    [
        (up, left),
        (up, column),
        (up, right),
        (row, left),
        (row, right),
        (down, left),
        (down, column),
        (down, right),
    ]
}

pub(super) const PROBLEM: Definition = Definition {
    id: "20166",
    title: ("문자열 지옥에 빠진 호석", "Hoseok in string hell"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "경로를 하나씩 세지 않고, 지금까지의 글자를 만든 뒤 각 칸에 도착하는 경로의 수를 \
         기억합니다. 다음 글자가 적힌 칸만 그 수를 이웃한 여덟 칸에 넘겨줍니다. 문자열의 길이가 \
         L일 때 시간 O(KLNM)입니다.",
        "Instead of following walks one by one, keep for each cell the number of walks that arrive \
         there after the letters so far. Only cells with the next letter pass that number on to \
         their eight neighbours. Words of L letters take O(KLNM) time.",
    ),
    format: "
        N M K
        G[N][M]
        repeat K: S

        3 ≤ N, M ≤ 10
        1 ≤ K ≤ 1,000
        G, S in [a-z]
        len(S) ≤ 5
    ",
    solve,
    examples: &[("3 4 3\nxzzy\nzzzz\nzzzz\nxy\nxzx\nyy\n", "1\n7\n0\n")],
    steer: spell_along_walks,
    edges: &[
        // One letter; a word that is asked twice; a word that starts another; the longest word.
        "3 3 5\naaa\naaa\naaa\na\naa\na\naaaaa\nb\n",
        // Opposite corners touch.
        "4 5 2\nazzzc\nzzzzz\nzzzzz\ndzzzb\nab\ncd\n",
    ],
    // Every walk spells the word, which is asked again and again.
    worst_cases: &[|| {
        format!("10 10 1000\n{}{}", "aaaaaaaaaa\n".repeat(10), "aaaaa\n".repeat(1000))
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// A random word can seldom be spelt, so most are read off a random walk.
fn spell_along_walks(input: String, random: &mut Random) -> String {
    let (grid, mut words) = read(&input);
    let (height, width) = (grid.len(), grid[0].len());
    for word in &mut words {
        if random.chance(3, 4) {
            let mut cell = (random.below(height), random.below(width));
            for letter in word {
                cell = *random.pick(&around(cell, (height, width)));
                *letter = grid[cell.0][cell.1];
            }
        }
    }
    let lines = grid.iter().chain(&words).map(|line| String::from_utf8_lossy(line));
    spaced([height, width, words.len()]) + &one_per_line(lines)
}

/// Follows every walk, on a plane that repeats the grid.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    fn follow(grid: &[Vec<u8>], y: usize, x: usize, word: &[u8]) -> usize {
        let steps = (0..9).filter(|&step| step != 4);
        match word {
            [first, ..] if grid[y % grid.len()][x % grid[0].len()] != *first => 0,
            [_] => 1,
            _ => {
                steps.map(|step| follow(grid, y + step / 3 - 1, x + step % 3 - 1, &word[1..])).sum()
            }
        }
    }
    let (grid, words) = Some(read(input)).filter(|(_, words)| words.len() <= 5)?;
    let (height, width) = (grid.len(), grid[0].len());
    let starts =
        (0..height * width).map(|cell| (2 * height + cell / width, 2 * width + cell % width));
    let total =
        |word: &Vec<u8>| starts.clone().map(|(y, x)| follow(&grid, y, x, word)).sum::<usize>();
    Some(one_per_line(words.iter().map(total)))
}
