//! The online judges, and how their rules differ.

use std::path::Path;

use banrye_base::{
    messages::{Message, msg},
    note::NoteKind,
    verdict::Allowances,
};
use banrye_run::program::Source;

use super::{Spec, function, repository};

#[derive(Debug)]
pub struct OnlineJudge {
    /// What `--judge` calls it.
    pub name: &'static str,
    /// How the address of one of its problems begins, after the scheme.
    hosts: &'static [&'static str],
    /// The words by which a folder's name speaks of it, beside its name.
    words: &'static [&'static str],
    /// Whether slower languages get extra time and memory.
    gives_allowances: bool,
    /// The habits in a source that it does not mind, though Baekjoon does.
    overlooks: &'static [NoteKind],
    /// Whether a call to the system is far dearer there than on a user's machine.
    pub has_slow_io: bool,
    /// Whether a call of `system("pause")` is a runtime error.
    refuses_pause: bool,
    /// Whether a program reads `NAME.in` and writes `NAME.out`, on some problems at least.
    names_files: bool,
    /// Whether one process makes every call of a function, so that globals carry over.
    pub keeps_state: bool,
    /// Whether its statements often let a function's result come in any order.
    pub is_lax_on_order: bool,
}

const ANY_CLASS: &[NoteKind] = &[NoteKind::ClassNotMain, NoteKind::PublicClass];

/// A judge of which nothing is known but that it is not Baekjoon.
const OTHER: OnlineJudge = OnlineJudge {
    name: "other",
    hosts: &[],
    words: &[],
    gives_allowances: false,
    overlooks: &[NoteKind::ClassNotMain, NoteKind::PublicClass, NoteKind::PackageLine],
    has_slow_io: false,
    refuses_pause: false,
    names_files: false,
    keeps_state: false,
    is_lax_on_order: false,
};

/// Where nothing tells whose rules apply, they are these.
pub const BAEKJOON: &OnlineJudge = &JUDGES[0];

const JUDGES: [OnlineJudge; 8] = [
    OnlineJudge {
        name: "baekjoon",
        hosts: &["acmicpc.net", "boj.kr"],
        words: &["boj", "백준"],
        gives_allowances: true,
        overlooks: &[],
        has_slow_io: true,
        refuses_pause: true,
        ..OTHER
    },
    OnlineJudge {
        name: "programmers",
        hosts: &["programmers.co.kr"],
        words: &["프로그래머스"],
        ..OTHER
    },
    OnlineJudge {
        name: "leetcode",
        hosts: &["leetcode.com", "leetcode.cn"],
        words: &["리트코드"],
        keeps_state: true,
        is_lax_on_order: true,
        ..OTHER
    },
    OnlineJudge { name: "swea", hosts: &["swexpertacademy.com"], overlooks: ANY_CLASS, ..OTHER },
    OnlineJudge {
        name: "codeforces",
        hosts: &["codeforces.com"],
        words: &["코드포스"],
        overlooks: ANY_CLASS,
        ..OTHER
    },
    OnlineJudge { name: "atcoder", hosts: &["atcoder.jp"], overlooks: &[], ..OTHER },
    OnlineJudge { name: "usaco", hosts: &["usaco.org"], names_files: true, ..OTHER },
    OTHER,
];

impl OnlineJudge {
    pub fn named(name: &str) -> Result<&'static Self, Message> {
        let name = name.to_lowercase();
        let found = JUDGES.iter().find(|judge| judge.name == name || judge.words.contains(&&*name));
        found
            .ok_or_else(|| msg!("judge-unknown", names = JUDGES.map(|judge| judge.name).join(", ")))
    }

    pub fn other() -> &'static Self {
        &OTHER
    }

    /// The judge of the problem with this id, if the id tells.
    fn of_problem(id: &str) -> Option<&'static Self> {
        let site = id.split_once('/').map(|(site, _)| site);
        let by_host =
            |site: &str| JUDGES.iter().find(|it| it.hosts.iter().any(|host| site.ends_with(host)));
        match site {
            None => id.parse::<u32>().is_ok().then_some(BAEKJOON),
            Some(site) if site.contains('.') => Some(by_host(site).unwrap_or(&OTHER)),
            Some(site) => Self::named(site).ok(),
        }
    }

    /// The judge that a solution's text, the README beside it, or its nearest folder speaks of.
    fn of_solution(solution: &Source) -> Option<&'static Self> {
        let path = dunce::canonicalize(&solution.path).unwrap_or_else(|_| solution.path.clone());
        let linked = |text: &str| {
            let mut linked = JUDGES
                .iter()
                .filter(|it| it.hosts.iter().any(|host| text.contains(&format!("{host}/"))));
            linked.next().filter(|_| linked.next().is_none())
        };
        let named = |name: String| {
            let mut words = name.split(|letter: char| !letter.is_alphabetic());
            words.find_map(|word| Self::named(word).ok().filter(|judge| judge.name != OTHER.name))
        };
        let by_shape = || {
            let is_swea = repository::is_for_swea(&path, &solution.text);
            let is_leetcode = function::is_for_leetcode(solution);
            Self::named(if is_leetcode {
                "leetcode"
            } else if is_swea {
                "swea"
            } else {
                ""
            })
            .ok()
        };
        linked(&solution.text)
            .or_else(by_shape)
            .or_else(|| linked(&repository::readme_beside(&path)?))
            .or_else(|| {
                path.iter().rev().map(|name| repository::portable(Path::new(name))).find_map(named)
            })
    }

    pub fn overlooks(&self, habit: NoteKind) -> bool {
        self.overlooks.contains(&habit)
    }
}

impl Spec {
    /// Puts the problem under the rules of its judge: the `chosen` one, or else the one that its id or
    /// its `solution` speaks of. A package has rules of its own.
    pub fn follow_its_judge(
        &mut self,
        chosen: Option<&'static OnlineJudge>,
        solution: Option<&Source>,
    ) {
        let by_id = || OnlineJudge::of_problem(self.id.as_deref()?);
        let known = chosen
            .or(self.package.as_ref().map(|_| &OTHER))
            .or_else(by_id)
            .or_else(|| OnlineJudge::of_solution(solution?));
        (self.judge, self.is_judge_assumed) = (known.unwrap_or(BAEKJOON), known.is_none());
        if !self.judge.gives_allowances && self.limits.allowances == Allowances::USUAL {
            self.limits = self.limits.allowing(Allowances::NONE);
        }
        self.counts_static_memory &= self.judge.name == BAEKJOON.name;
        self.is_comparison_assumed |= self.function.is_some() && self.judge.is_lax_on_order;
    }

    /// A program as the judge would run it.
    pub fn as_on_the_judge(&self, mut source: Source) -> Source {
        if self.judge.refuses_pause {
            source = source.crashing_at_pause();
        }
        if self.judge.names_files || !self.named_files.is_empty() {
            let [input, output] = [(0, ".in"), (1, ".out")].map(|(place, ending)| {
                move |name: &str| match self.named_files.get(place) {
                    Some(own) => !own.is_empty() && name == own,
                    None => name.ends_with(ending),
                }
            });
            source = source.with_streams_for(&input, &output);
        }
        source
    }
}
