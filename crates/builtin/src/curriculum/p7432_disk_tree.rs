//! Baekjoon 7432, disk tree: the tree of directories, sorted and indented, from their full paths.

use std::collections::BTreeMap;

use super::prelude::*;

#[derive(Default)]
struct Directory<'a> {
    children: BTreeMap<&'a str, Directory<'a>>,
}

impl Directory<'_> {
    fn write(&self, depth: usize, output: &mut String) {
        for (name, child) in &self.children {
            output.push_str(&format!("{}{name}\n", " ".repeat(depth)));
            child.write(depth + 1, output);
        }
    }
}

fn solve(input: &str) -> String {
    let mut root = Directory::default();
    for path in input.split_whitespace().skip(1) {
        let mut directory = &mut root;
        for name in path.split('\\') {
            directory = directory.children.entry(name).or_default();
        }
    }
    let mut output = String::new();
    root.write(0, &mut output);
    output
}

pub(super) const PROBLEM: Definition = Definition {
    id: "7432",
    title: ("디스크 트리", "disk tree"),
    // The judge's own limits for this problem are unconfirmed.
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "경로를 이름 단위로 잘라 트라이에 넣고, 자식을 이름순으로 돌며 깊이만큼 들여 씁니다. \
         경로를 통째로 정렬하면 역슬래시까지 비교되어 순서가 틀립니다. 이름이 모두 L개이면 시간 \
         O(L log N)입니다.",
        "Split each path into names and put them in a trie, and then walk the children in order, \
         indenting by depth. Sorting whole paths goes wrong, as it compares the backslashes too. \
         For L names in all, it takes O(L log N) time.",
    ),
    promise: validate,
    solve,
    examples: &[("3\nSRC\\UI\nDOC\nSRC\\DB\\V2\n", "DOC\nSRC\n DB\n  V2\n UI\n")],
    generate: Some(generate),
    // A name that starts another; one name in several places; characters on both sides of `\`.
    edges: &[
        "1\nA\n",
        "2\nAB\nA\\C\n",
        "3\nA\\B\nA!\nA\n",
        "3\nA\\A\\A\nB\\A\\B\nA\\B\n",
        "5\n~\n_\nA\n9\n10\n",
    ],
    // Long paths that share nothing, for nearly the most directories.
    worst_cases: &[|| {
        let paths = (100..600).map(|top| format!("{top}D{}", "\\A".repeat(38)));
        spaced([500]) + &one_per_line(paths)
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!#$%&'()-@^_`{}~";

fn validate(input: &str) -> Result<(), Message> {
    let mut lines = input.lines();
    let paths = number(lines.next().unwrap_or(""), 1..=500)? as usize;
    require(
        lines.clone().count() == paths && lines.clone().all(|path| path.len() <= 80),
        "80자 이하의 경로가 N줄 있어야 합니다",
        "N paths of at most 80 characters must follow",
    )?;
    let is_name = |name: &str| {
        (1..=8).contains(&name.len()) && name.bytes().all(|letter| LETTERS.contains(&letter))
    };
    require(
        lines.flat_map(|path| path.split('\\')).all(is_name),
        "디렉터리 이름은 대문자, 숫자, !#$%&'()-@^_`{}~ 중 1~8자여야 합니다",
        "a directory's name has 1 to 8 capitals, digits or characters of !#$%&'()-@^_`{}~",
    )
}

/// Each path continues the start of an earlier one, which may end within a name. None is repeated.
fn generate(random: &mut Random, size: Size) -> String {
    let mut letters = LETTERS.to_vec();
    random.shuffle(&mut letters);
    letters.truncate(*random.pick(&[2, 4, LETTERS.len()]));
    let wanted = count(random, size, 1..=500);
    let mut paths: Vec<String> = Vec::new();
    while paths.len() < wanted {
        let mut path = paths.get(random.below(paths.len())).cloned().unwrap_or_default();
        path.truncate(random.below(path.len() + 1));
        for _ in 0..count(random, size, 1..=40) {
            let name = path.rsplit('\\').next().map_or(0, str::len);
            if name == 8 || name > 0 && random.chance(1, 3) {
                path.push('\\');
            }
            path.push(char::from(*random.pick(&letters)));
        }
        if path.len() <= 80 && !paths.contains(&path) {
            paths.push(path);
        }
    }
    random.shuffle(&mut paths);
    spaced([wanted]) + &one_per_line(paths)
}

/// Sorts the list of names that leads to each directory.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut directories = std::collections::BTreeSet::new();
    for path in input.lines().skip(1) {
        let names = Vec::from_iter(path.split('\\'));
        directories.extend((1..=names.len()).map(|depth| names[..depth].to_vec()));
    }
    let line = |mut names: Vec<&str>| names.pop().map(|name| " ".repeat(names.len()) + name + "\n");
    directories.into_iter().map(line).collect()
}
