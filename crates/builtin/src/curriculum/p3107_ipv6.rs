//! Baekjoon 3107, IPv6: the full form of a shortened address.

use super::prelude::*;

fn solve(input: &str) -> String {
    let address = input.trim();
    // An address without `::` has all eight groups before the gap, which is then empty.
    let (before, after) = address.split_once("::").unwrap_or((address, ""));
    let (mut groups, last_groups) = (padded_groups(before), padded_groups(after));
    groups.resize(8 - last_groups.len(), "0000".to_owned());
    groups.extend(last_groups);
    groups.join(":") + "\n"
}

fn padded_groups(part: &str) -> Vec<String> {
    part.split_terminator(':').map(|group| format!("{group:0>4}")).collect()
}

pub(super) const PROBLEM: Definition = Definition {
    id: "3107",
    title: ("IPv6", "IPv6"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "주소를 먼저 ::의 앞과 뒤로 나누고, 각 부분의 그룹을 0으로 채워 네 자리로 만듭니다. 그룹이 \
         여덟 개가 되도록 그 사이에 0000을 넣으면, ::가 맨 앞이나 맨 뒤에 있어도 똑같이 \
         처리됩니다. 시간은 주소의 길이에 비례합니다.",
        "Split the address at :: first, and pad the groups on each side to four digits. Putting \
         0000 between the sides until there are eight groups also covers a :: at either end. The \
         time is linear.",
    ),
    promise: |input| {
        let address = input.trim_end();
        let is_plain = address.chars().all(|letter| matches!(letter, '0'..='9' | 'a'..='f' | ':'));
        require(
            is_plain && address.parse::<std::net::Ipv6Addr>().is_ok(),
            "0-9, a-f와 콜론만으로 쓴 올바른 IPv6 주소 한 줄이어야 합니다",
            "the input must be one valid IPv6 address, written with 0-9, a-f and colons",
        )
    },
    solve,
    examples: &[("fe80:07::c0:0\n", "fe80:0007:0000:0000:0000:0000:00c0:0000\n")],
    generate: Some(generate),
    edges: &[
        // The gap is everything, is at either end, or is not there.
        "::\n",
        "a::\n",
        "::a\n",
        "0:00:000:0000:1:20:300:4000\n",
        // The gap stands for a single group: at an end, that makes eight colons.
        "1:2:3:4:5:6:7::\n",
        "::2:3:4:5:6:7:8\n",
        "1:2:3::5:6:7:8\n",
        // The longest address; zero groups written out beside the gap.
        "ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff\n",
        "0::0\n",
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn generate(random: &mut Random, size: Size) -> String {
    let written = if random.chance(1, 6) { 8 } else { count(random, size, 0..=7) };
    let group = |_| {
        let (digits, width) = (random.below(5), 1 + random.below(4));
        format!("{:0width$x}", random.below(1 << (4 * digits)))
    };
    let groups = Vec::from_iter((0..written).map(group));
    if written == 8 {
        return groups.join(":") + "\n";
    }
    let (before, after) = groups.split_at(random.below(written + 1));
    format!("{}::{}\n", before.join(":"), after.join(":"))
}

/// Lets the standard library read the address.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let address: std::net::Ipv6Addr = input.trim().parse().ok()?;
    Some(address.segments().map(|group| format!("{group:04x}")).join(":") + "\n")
}
