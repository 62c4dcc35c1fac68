//! Baekjoon 21942, parts ledger: each member's fines for parts that were returned late.

use std::collections::{BTreeMap, HashMap};

use super::prelude::*;

/// The lengths of the months of 2021.
const MONTHS: [i64; 12] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const DAY: i64 = 24 * 60;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (entries, period, rate): (usize, _, i64) = (scanner.read(), scanner.word(), scanner.read());
    let period = field(&period[..3]) * DAY + minutes(&period[4..]);
    let (mut borrowed_at, mut fines) = (HashMap::new(), BTreeMap::new());
    for _ in 0..entries {
        let now = days_into_the_year(scanner.word()) * DAY + minutes(scanner.word());
        let (part, member) = (scanner.word(), scanner.word());
        if let Some(start) = borrowed_at.remove(&(part, member)) {
            if now > start + period {
                *fines.entry(member).or_insert(0) += (now - start - period) * rate;
            }
        } else {
            borrowed_at.insert((part, member), now);
        }
    }
    if fines.is_empty() {
        return "-1\n".to_owned();
    }
    one_per_line(fines.iter().map(|(member, fine)| format!("{member} {fine}")))
}

fn field(digits: &str) -> i64 {
    digits.parse().expect("digits")
}

/// Reads `yyyy-MM-dd`.
fn days_into_the_year(date: &str) -> i64 {
    let (month, day) = (field(&date[5..7]), field(&date[8..]));
    MONTHS[..month as usize - 1].iter().sum::<i64>() + day - 1
}

/// Reads `hh:mm`.
fn minutes(time: &str) -> i64 {
    field(&time[..2]) * 60 + field(&time[3..])
}

pub(super) const PROBLEM: Definition = Definition {
    id: "21942",
    title: ("부품 대여장", "parts ledger"),
    // The judge's own limits for this problem are unconfirmed.
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "모든 시각을 새해부터 지난 분으로 바꾸고, 부품과 회원의 쌍마다 빌린 시각을 맵에 둡니다. \
         맵에 있는 쌍이 다시 나오면 반납이므로 벌금을 더하고 맵에서 지웁니다. 벌금의 합은 32비트를 \
         넘을 수 있고, 시간은 O(N log N)입니다.",
        "Turn each time into minutes since New Year, and keep the start of each loan in a map by \
         part and member. A pair that is already there is a return: add its fine and remove it. \
         The fines may need more than 32 bits. It takes O(N log N) time.",
    ),
    promise: validate,
    solve,
    examples: &[(
        "4 001/00:30 10\n2021-02-28 23:00 servo minsu\n2021-03-01 08:00 servo haeun\n\
         2021-03-01 23:45 servo minsu\n2021-03-02 08:30 servo haeun\n",
        "minsu 150\n",
    )],
    generate: Some(generate),
    // Just in time; a second loan of one part; two pairs whose names join to the same text.
    edges: &[
        "2 000/00:01 1\n2021-01-31 23:59 aaaaa bbbbb\n2021-02-01 00:00 aaaaa bbbbb\n",
        "4 000/00:01 1\n2021-01-01 00:00 aaaaa bbbbb\n2021-01-01 00:02 aaaaa bbbbb\n\
         2021-01-01 00:10 aaaaa bbbbb\n2021-01-01 00:13 aaaaa bbbbb\n",
        "4 000/00:01 1\n2021-01-01 00:00 aaaaa aaaaaa\n2021-01-01 00:02 aaaaaa aaaaa\n\
         2021-01-01 00:10 aaaaa aaaaaa\n2021-01-01 00:13 aaaaaa aaaaa\n",
    ],
    // One member keeps the most parts all year: the largest fine, and the most open loans.
    worst_cases: &[|| {
        let part = |index: u32| {
            String::from_iter(
                index.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')),
            )
        };
        let at = |time| {
            one_per_line(
                (10_000..50_000).map(|index| format!("{} {} minsu", stamp(time), part(index))),
            )
        };
        format!("80000 000/00:01 4000\n{}{}", at(0), at(365 * DAY - 1))
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn validate(input: &str) -> Result<(), Message> {
    let mut lines = input.lines().map(|line| Vec::from_iter(line.split(' ')));
    let [entries, period, rate] = words(lines.next().unwrap_or_default())?;
    let entries = number(entries, 2..=80_000)? as usize;
    number(rate, 1..=4000)?;
    require_shape(period, "###/##:##")?;
    let period = number(&period[..3], 0..=200)? * DAY + checked_minutes(&period[4..])?;
    require(period > 0, "대여 기간은 1분 이상이어야 합니다", "a loan lasts at least a minute")?;
    require(lines.clone().count() == entries, "기록이 N줄 있어야 합니다", "N entries must follow")?;
    let (mut on_loan, mut latest) = (std::collections::HashSet::new(), 0);
    for line in lines {
        let [date, time, part, member] = words(line)?;
        require_shape(date, "2021-##-##")?;
        number(&date[8..], 1..=MONTHS[number(&date[5..7], 1..=12)? as usize - 1])?;
        let now = days_into_the_year(date) * DAY + checked_minutes(time)?;
        require(
            now >= latest,
            "기록은 시간순이어야 합니다",
            "the entries must be in order of time",
        )?;
        latest = now;
        require(
            [part, member].iter().all(|name| (5..=20).contains(&name.len()))
                && part.bytes().all(|letter| letter.is_ascii_lowercase())
                && member.bytes().all(|letter| matches!(letter, b'a'..=b'z' | b'0'..=b'9')),
            "부품 이름은 소문자, 닉네임은 소문자나 숫자 5~20자여야 합니다",
            "a name has 5 to 20 lowercase letters, and a member's may also have digits",
        )?;
        if !on_loan.remove(&(part, member)) {
            on_loan.insert((part, member));
        }
    }
    require(on_loan.is_empty(), "모든 부품을 반납해야 합니다", "every part must be returned")
}

fn words<const COUNT: usize>(line: Vec<&str>) -> Result<[&str; COUNT], Message> {
    line.try_into().map_err(|_| {
        Message::bilingual(
            "첫 줄에는 N L F가, 다음 줄부터는 날짜, 시각, 부품, 닉네임이 있어야 합니다",
            "the first line holds N L F, and each other a date, a time, a part and a member",
        )
    })
}

/// In `shape`, `#` stands for a digit.
fn require_shape(text: &str, shape: &str) -> Result<(), Message> {
    let fits = |(given, wanted): (u8, u8)| match wanted {
        b'#' => given.is_ascii_digit(),
        _ => given == wanted,
    };
    require(
        text.len() == shape.len() && text.bytes().zip(shape.bytes()).all(fits),
        "기간은 DDD/hh:mm, 시각은 2021-MM-dd hh:mm 꼴이어야 합니다",
        "a period is written DDD/hh:mm, and a time 2021-MM-dd hh:mm",
    )
}

fn checked_minutes(time: &str) -> Result<i64, Message> {
    require_shape(time, "##:##")?;
    Ok(number(&time[..2], 0..=23)? * 60 + number(&time[3..], 0..=59)?)
}

/// The date and the time, so many minutes into 2021.
fn stamp(time: i64) -> String {
    let (mut month, mut day) = (0, time / DAY);
    while day >= MONTHS[month] {
        day -= MONTHS[month];
        month += 1;
    }
    format!("2021-{:02}-{:02} {:02}:{:02}", month + 1, day + 1, time / 60 % 24, time % 60)
}

/// Each pair of a part and a member is written an even number of times, so every loan ends.
fn generate(random: &mut Random, size: Size) -> String {
    let loans = count(random, size, 1..=40_000);
    let [parts, members] = [26, 36].map(|letters| {
        let kinds = 1 + random.below(loans);
        let name = |_| {
            let letters = &b"abcdefghijklmnopqrstuvwxyz0123456789"[..letters];
            (0..count(random, size, 5..=20)).map(|_| char::from(*random.pick(letters))).collect()
        };
        (0..kinds).map(name).collect::<Vec<String>>()
    });
    let pair = |_| vec![format!("{} {}", random.pick(&parts), random.pick(&members)); 2];
    let mut pairs = Vec::from_iter((0..loans).flat_map(pair));
    random.shuffle(&mut pairs);
    let span = *random.pick(&[10, 3 * DAY, 60 * DAY, 365 * DAY - 1]);
    let start = random.range(0..=365 * DAY - 1 - span);
    let mut times = Vec::from_iter(pairs.iter().map(|_| start + random.range(0..=span)));
    times.sort_unstable();
    let (period, rate) = (random.range(1..=span / 2), random.range(1..=4000));
    let (days, hours, minutes) = (period / DAY, period / 60 % 24, period % 60);
    let entries =
        times.into_iter().zip(pairs).map(|(time, pair)| format!("{} {pair}", stamp(time)));
    format!("{} {days:03}/{hours:02}:{minutes:02} {rate}\n{}", 2 * loans, one_per_line(entries))
}

/// Sorts the entries by member and part, so that each return follows its loan. A formula takes the
/// place of the table of months.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut rows = input.lines().map(|line| Vec::from_iter(line.split([' ', '-', ':', '/'])));
    let head = Vec::from_iter(rows.next()?.into_iter().map(field));
    let mut entries = Vec::from_iter(rows.map(|row| {
        let [month, day, hour, minute] = [1, 2, 3, 4].map(|at| field(row[at]));
        let days = 275 * month / 9 - 2 * ((month + 9) / 12) + day;
        (row[6], row[5], (days * 24 + hour) * 60 + minute)
    }));
    entries.sort();
    let period = (head[1] * 24 + head[2]) * 60 + head[3];
    let lines = entries.chunk_by(|one, other| one.0 == other.0).filter_map(|own| {
        let late: i64 = own.chunks(2).map(|loan| (loan[1].2 - loan[0].2 - period).max(0)).sum();
        (late > 0).then(|| format!("{} {}\n", own[0].0, late * head[4]))
    });
    Some(Some(String::from_iter(lines)).filter(|text| !text.is_empty()).unwrap_or(spaced([-1])))
}
