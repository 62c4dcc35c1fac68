//! Baekjoon 19583, online meeting: how many members chatted both before a meeting and after it?

use std::collections::HashSet;

use super::prelude::*;

fn solve(input: &str) -> String {
    // Times all have the form HH:MM, so they compare rightly as text.
    let words: Vec<&str> = input.split_whitespace().collect();
    let (start, end, stream_end) = (words[0], words[1], words[2]);
    let (mut arrived, mut stayed) = (HashSet::new(), HashSet::new());
    for chat in words[3..].chunks(2) {
        let (time, name) = (chat[0], chat[1]);
        if time <= start {
            arrived.insert(name);
        } else if end <= time && time <= stream_end {
            stayed.insert(name);
        }
    }
    format!("{}\n", arrived.intersection(&stayed).count())
}

pub(super) const PROBLEM: Definition = Definition {
    id: "19583",
    title: ("싸이버개강총회", "online meeting"),
    seconds: 1.0,
    megabytes: 1024,
    allowances: || Allowances::NO_EXTRA_TIME,
    idea: (
        "S까지 채팅한 사람의 집합과 E부터 Q까지 채팅한 사람의 집합을 만들면 교집합의 크기가 \
         답입니다. 경계의 시각도 포함하고, 여러 번 채팅한 사람은 한 번만 셉니다. 해시 집합을 \
         쓰면 시간은 채팅 수에 비례합니다.",
        "Collect those who chatted up to S, and those who chatted from E to Q; the answer is the \
         size of the intersection. The bounds count, and each member counts once. With hash sets \
         the time is linear in the log.",
    ),
    promise: validate,
    solve,
    examples: &[(
        "09:00 10:00 10:30\n08:15 owl\n09:00 fox\n09:01 elk\n10:00 fox\n10:20 elk\n10:31 owl\n",
        "1\n",
    )],
    generate: Some(generate),
    // Chats on each bound; a member who chats again; names that differ in case; nobody at all.
    edges: &[
        "00:00 00:01 00:02\n00:00 a\n00:01 a\n",
        "23:57 23:58 23:59\n23:57 a\n23:59 a\n",
        "01:00 02:00 03:00\n00:30 a\n00:40 a\n02:10 a\n02:20 a\n",
        "01:00 02:00 03:00\n00:30 a\n02:10 A\n",
        "01:00 02:00 03:00\n03:01 a\n",
    ],
    // The most members, with long names that start alike, for a search through a list.
    worst_cases: &[|| {
        let chat = |index: usize| (index / 50_000 * 720, format!("{:_>20}", index * 7 % 50_000));
        write([0, 720, 1439], (0..MOST_CHATS).map(chat))
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

const MOST_CHATS: usize = 100_000;
const LAST_MINUTE: usize = 24 * 60 - 1;

fn minutes(time: &str) -> Result<i64, Message> {
    let has_form = matches!(time.as_bytes(), [b'0'..=b'9', _, b':', b'0'..=b'9', _]);
    require(has_form, "시각은 HH:MM 꼴이어야 합니다", "a time has the form HH:MM")?;
    Ok(number(&time[..2], 0..=23)? * 60 + number(&time[3..], 0..=59)?)
}

fn validate(input: &str) -> Result<(), Message> {
    let mut lines = input.lines();
    let bounds = lines.next().unwrap_or_default().split_whitespace().map(minutes);
    require(
        matches!(bounds.collect::<Result<Vec<_>, _>>()?[..], [s, e, q] if s < e && e < q),
        "첫 줄에는 S < E < Q인 세 시각이 있어야 합니다",
        "the first line holds three times, with S < E < Q",
    )?;
    let mut times = Vec::new();
    for line in lines {
        let (time, name) = line.trim().split_once([' ', '\t']).unwrap_or((line, ""));
        times.push(minutes(time)?);
        let name = name.trim();
        let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "._-".contains(letter);
        require(
            (1..=20).contains(&name.len()) && name.chars().all(is_allowed),
            "닉네임은 알파벳, 숫자, '.', '_', '-'로 된 1~20글자여야 합니다",
            "a nickname has 1 to 20 letters, digits, '.', '_' or '-'",
        )?;
    }
    require(times.is_sorted(), "채팅은 시간순이어야 합니다", "the chats must be in order of time")?;
    require(
        times.len() <= MOST_CHATS,
        "채팅은 100,000줄 이하여야 합니다",
        "there are at most 100,000 chats",
    )
}

fn write(bounds: [usize; 3], chats: impl IntoIterator<Item = (usize, String)>) -> String {
    let clock = |minute: usize| format!("{:02}:{:02}", minute / 60, minute % 60);
    let lines = chats.into_iter().map(|(minute, name)| format!("{} {name}", clock(minute)));
    spaced(bounds.map(clock)) + &one_per_line(lines)
}

/// Few members chat often, and half of the chats are within a minute of a bound.
fn generate(random: &mut Random, size: Size) -> String {
    let start = random.below(LAST_MINUTE - 1);
    let end = start + 1 + random.below(LAST_MINUTE - 1 - start);
    let bounds = [start, end, end + 1 + random.below(LAST_MINUTE - end)];

    let chats = count(random, size, 1..=MOST_CHATS);
    let longest = *random.pick(&[1, 4, 20]);
    let names = Vec::from_iter((0..=chats / 4).map(|_| {
        let letters = (0..=random.below(longest)).map(|_| *random.pick(b"abczABZ019._-"));
        String::from_iter(letters.map(char::from))
    }));
    let mut log = Vec::from_iter((0..chats).map(|_| {
        let near = (random.pick(&bounds) + random.below(3)).clamp(1, LAST_MINUTE + 1) - 1;
        let minute = if random.chance(1, 2) { near } else { random.below(LAST_MINUTE + 1) };
        (minute, random.pick(&names).clone())
    }));
    log.sort_by_key(|&(minute, _)| minute);
    write(bounds, log)
}

/// Looks at every pair of chats, with times as minutes.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (first, log) = input.split_once('\n')?;
    let bounds = Vec::from_iter(first.split(' ').flat_map(minutes));
    let chats = Vec::from_iter(log.lines().filter_map(|line| line.split_once(' ')));
    let mut present = Vec::new();
    for &(early, name) in &chats {
        for &(late, _) in chats.iter().filter(|other| other.1 == name) {
            let (early, late) = (minutes(early).ok()?, minutes(late).ok()?);
            if early <= bounds[0]
                && (bounds[1]..=bounds[2]).contains(&late)
                && !present.contains(&name)
            {
                present.push(name);
            }
        }
    }
    Some(format!("{}\n", present.len()))
}
