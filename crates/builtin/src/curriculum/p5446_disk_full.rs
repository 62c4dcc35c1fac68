//! Baekjoon 5446, disk full: the fewest `rm name` and `rm prefix*` that delete the right files.

use std::collections::BTreeMap;

use super::prelude::*;

/// A node of a trie, which stands for a prefix of at least one file's name.
#[derive(Default)]
struct Prefix {
    longer: BTreeMap<u8, Prefix>,
    is_unwanted_file: bool,
    starts_a_kept_file: bool,
}

impl Prefix {
    fn insert(&mut self, name: &str, is_kept: bool) {
        let mut prefix = self;
        prefix.starts_a_kept_file |= is_kept;
        for letter in name.bytes() {
            prefix = prefix.longer.entry(letter).or_default();
            prefix.starts_a_kept_file |= is_kept;
        }
        prefix.is_unwanted_file = !is_kept;
    }

    /// The fewest commands that delete the unwanted files which start with this prefix.
    fn commands(&self) -> u32 {
        if !self.starts_a_kept_file {
            return 1;
        }
        u32::from(self.is_unwanted_file) + self.longer.values().map(Self::commands).sum::<u32>()
    }
}

fn solve(input: &str) -> String {
    one_per_line(read(input).into_iter().map(|[unwanted, kept]| {
        let mut root = Prefix::default();
        unwanted.iter().for_each(|name| root.insert(name, false));
        kept.iter().for_each(|name| root.insert(name, true));
        root.commands()
    }))
}

/// The unwanted and the kept files of each case.
fn read(input: &str) -> Vec<[Vec<String>; 2]> {
    let mut scanner = Scanner::new(input);
    let cases: usize = scanner.read();
    let mut names = || {
        let length = scanner.read();
        scanner.list(length)
    };
    (0..cases).map(|_| [names(), names()]).collect()
}

pub(super) const PROBLEM: Definition = Definition {
    id: "5446",
    title: ("용량 부족", "disk full"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "모든 파일 이름을 트라이에 넣고, 남길 파일이 지나는 노드에 표시합니다. 루트에서 내려가다 \
         표시 없는 노드를 만나면 그 아래는 와일드카드 한 번으로 지우고, 표시된 노드에서 끝나는 \
         파일은 하나씩 지웁니다. 시간은 이름 길이의 합에 비례합니다.",
        "Put all names in a trie, and mark the nodes that a kept file passes through. Going down \
         from the root, one wildcard clears all below an unmarked node, while a file that ends at \
         a marked node needs a command of its own. The time is linear in the names' total length.",
    ),
    // The statement gives no bound for T.
    format: "
        T
        repeat T:
            N
            repeat N: D
            M
            repeat M: K

        1 ≤ T ≤ 100,000
        generate T ≤ 10
        1 ≤ N ≤ 1,000
        0 ≤ M ≤ 1,000
        D in [a-zA-Z0-9.]
        K in [a-zA-Z0-9.]
        len(D) ≤ 20
        len(K) ≤ 20
    ",
    promise: |input| {
        let differ = |case: &[Vec<String>; 2]| {
            std::collections::HashSet::<&String>::from_iter(case.iter().flatten()).len()
                == case[0].len() + case[1].len()
        };
        require(
            read(input).iter().all(differ),
            "한 테스트 케이스의 파일 이름은 모두 달라야 합니다",
            "the names in a case must all differ",
        )
    },
    solve,
    examples: &[("1\n4\nlog\nlog.1\nlog.2\ntmp\n1\nlogo\n", "3\n")],
    generate: Some(generate),
    // Nothing is kept; one name starts the other, both ways; capitals; a trie that is not reset.
    edges: &[
        "1\n2\na\nb\n0\n",
        "1\n2\na\nab\n1\nabc\n",
        "1\n2\nabc\nabd\n1\na\n",
        "1\n3\nab\nac\nAb\n1\nA\n",
        "2\n1\nb\n1\na\n2\nab\nac\n0\n",
    ],
    // The longest names, which part early: nearly the most nodes.
    worst_cases: &[|| {
        let names = |first: u32| one_per_line((first..first + 1000).map(|at| format!("{at:x<20}")));
        format!("1\n1000\n{}1000\n{}", names(1000), names(2000))
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Each name continues a prefix of an earlier one, so that many prefixes are shared.
fn generate(random: &mut Random, size: Size) -> String {
    let mut letters = Vec::from_iter(('a'..='z').chain('A'..='Z').chain('0'..='9').chain(['.']));
    random.shuffle(&mut letters);
    letters.truncate(*random.pick(&[2, 3, 8, 63]));
    let cases = count(random, size, 1..=10);
    let mut input = spaced([cases]);
    for _ in 0..cases {
        let (unwanted, kept) = (count(random, size, 1..=1000), count(random, size, 0..=1000));
        let mut names: Vec<String> = Vec::new();
        while names.len() < unwanted + kept {
            let mut name = names.get(random.below(names.len())).cloned().unwrap_or_default();
            name.truncate(random.below(name.len() + 2).min(19));
            name.extend(
                (0..count(random, size, 1..=20 - name.len())).map(|_| *random.pick(&letters)),
            );
            if !names.contains(&name) {
                names.push(name);
            }
        }
        random.shuffle(&mut names);
        for part in [&names[..unwanted], &names[unwanted..]] {
            input += &(spaced([part.len()]) + &one_per_line(part));
        }
    }
    input
}

/// Lists what each harmless command deletes, and tries every combination of commands.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let fewest = |[unwanted, kept]: [Vec<String>; 2]| {
        let files = Some(unwanted.len()).filter(|&files| files <= 6)?;
        let prefixes = unwanted.iter().flat_map(|name| (0..=name.len()).map(|end| &name[..end]));
        let harmless = prefixes.filter(|prefix| !kept.iter().any(|name| name.starts_with(prefix)));
        let deleted = |prefix| {
            (0..files).map(|file| usize::from(unwanted[file].starts_with(prefix)) << file).sum()
        };
        let commands: Vec<usize> =
            harmless.map(deleted).chain((0..files).map(|file| 1 << file)).collect();
        let mut fewest = vec![0; 1 << files];
        for left in 1..fewest.len() {
            let useful = commands.iter().filter(|&command| command & left != 0);
            fewest[left] = useful.map(|command| fewest[left & !command]).min()? + 1;
        }
        Some(spaced(fewest.last()))
    };
    read(input).into_iter().map(fewest).collect()
}
