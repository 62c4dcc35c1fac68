//! Baekjoon 1713, recommending candidates: whose photos are left in N frames after all the votes?

use super::prelude::*;

struct Photo {
    student: u32,
    votes: u32,
}

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (frames, votes): (usize, usize) = (scanner.read(), scanner.read());
    // The oldest photo comes first.
    let mut photos: Vec<Photo> = Vec::new();
    for student in scanner.list(votes) {
        if let Some(photo) = photos.iter_mut().find(|photo| photo.student == student) {
            photo.votes += 1;
            continue;
        }
        if photos.len() == frames {
            // Of several with the fewest votes, `min_by_key` gives the first.
            let weakest = (0..frames).min_by_key(|&frame| photos[frame].votes).expect("a frame");
            photos.remove(weakest);
        }
        photos.push(Photo { student, votes: 1 });
    }
    photos.sort_by_key(|photo| photo.student);
    spaced(photos.iter().map(|photo| photo.student))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1713",
    title: ("후보 추천하기", "recommending candidates"),
    seconds: 2.0,
    megabytes: 128,
    idea: (
        "사진을 게시된 순서대로 목록에 두고 규칙을 그대로 따릅니다. 추천 수가 가장 적은 사진 중 \
         맨 앞의 것이 가장 오래된 사진이고, 다시 추천받아도 순서는 바뀌지 않습니다. 추천이 T번일 \
         때 시간 O(NT)입니다.",
        "Keep the photos in the order in which they went up, and follow the rules. The first of \
         those with the fewest votes is then the oldest; a further vote does not change the \
         order. T votes take O(NT) time.",
    ),
    format: "
        N
        T
        S[T]

        1 ≤ N ≤ 20
        1 ≤ T ≤ 1,000
        1 ≤ S ≤ 100
    ",
    solve,
    examples: &[("2\n6\n7 3 7 5 5 9\n", "5 9\n")],
    steer: crowd_the_frames,
    // Frames stay empty; a vote does not renew a photo; a student returns with no votes; numbers
    // that sort otherwise as text.
    edges: &[
        "20\n1\n100\n",
        "2\n5\n1 2 2 1 3\n",
        "2\n5\n2 1 1 2 3\n",
        "2\n9\n1 1 2 2 3 1 1 4 5\n",
        "2\n2\n10 9\n",
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Often leaves a few more students than frames, so that photos come down and return.
fn crowd_the_frames(input: String, random: &mut Random) -> String {
    if random.chance(1, 3) {
        return input;
    }
    let votes = Scanner::new(&input).list::<usize>(2)[1];
    let frames = 1 + random.below(votes.div_ceil(3).min(20));
    let students = Vec::from_iter((0..=frames + random.below(4)).map(|_| random.range(1..=100)));
    one_per_line([frames, votes]) + &spaced((0..votes).map(|_| random.pick(&students)))
}

/// Keeps each student's votes and the time when the photo went up.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (frames, count): (usize, usize) = (scanner.read(), scanner.read());
    let mut shown = std::collections::BTreeMap::new();
    for (time, student) in scanner.list::<u32>(count).into_iter().enumerate() {
        shown.entry(student).or_insert((0, time)).0 += 1;
        if shown.len() > frames {
            let others = shown.iter().filter(|&(&other, _)| other != student);
            let loser = *others.min_by_key(|&(_, rank)| rank)?.0;
            shown.remove(&loser);
        }
    }
    Some(spaced(shown.keys()))
}
