//! Baekjoon 2611, car race: the best-scoring lap from point 1 back to it, on one-way roads.

use super::prelude::*;

/// For each point, the end and the score of each road that leaves it. Point 1 is only the start:
/// a road back to it leads to `FINISH` instead, so that the graph has no cycle.
type Roads = Vec<Vec<(usize, u32)>>;

const START: usize = 1;
const FINISH: usize = 0;

fn solve(input: &str) -> String {
    let roads = read(input);
    let mut best = vec![0; roads.len()];
    let mut came_from = vec![START; roads.len()];
    for point in topological_order(&roads) {
        for &(next, score) in &roads[point] {
            if best[point] + score > best[next] {
                best[next] = best[point] + score;
                came_from[next] = point;
            }
        }
    }
    let mut lap = vec![START];
    let mut point = FINISH;
    while point != START {
        point = came_from[point];
        lap.push(point);
    }
    format!("{}\n{}", best[FINISH], spaced(lap.iter().rev()))
}

fn read(input: &str) -> Roads {
    let mut scanner = Scanner::new(input);
    let (points, road_count): (usize, usize) = (scanner.read(), scanner.read());
    let mut roads = vec![Vec::new(); points + 1];
    for _ in 0..road_count {
        let (from, to): (usize, usize) = (scanner.read(), scanner.read());
        roads[from].push((if to == START { FINISH } else { to }, scanner.read()));
    }
    roads
}

/// The points in an order in which every road leads forward.
fn topological_order(roads: &Roads) -> Vec<usize> {
    let mut roads_in = vec![0; roads.len()];
    roads.iter().flatten().for_each(|&(next, _)| roads_in[next] += 1);
    let (mut order, mut ready) = (Vec::new(), vec![START]);
    while let Some(point) = ready.pop() {
        order.push(point);
        for &(next, _) in &roads[point] {
            roads_in[next] -= 1;
            if roads_in[next] == 0 {
                ready.push(next);
            }
        }
    }
    order
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2611",
    title: ("자동차경주", "car race"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "1번 지점을 출발점과 도착점으로 나누면 사이클이 없는 그래프가 됩니다. 위상 정렬 순서대로 \
         지점마다 최고 점수와 직전 지점을 기록하고, 도착점에서 거슬러 올라가 경로를 얻습니다. \
         시간 O(N + M)입니다.",
        "Splitting point 1 into a start and a finish leaves a graph without cycles. In \
         topological order, record each point's best score and the point before it, and then \
         trace the lap back from the finish. It takes O(N + M) time.",
    ),
    // The statement gives no bound for M, and does not say whether a road may be listed twice.
    format: "
        N
        M
        repeat M: p q r

        2 ≤ N ≤ 1,000
        2 ≤ M ≤ 1,000,000
        generate M ≤ 5,000
        1 ≤ p, q ≤ N
        p != q
        generate distinct(p, q)
        1 ≤ r ≤ 100
    ",
    promise: |input| {
        let roads = read(input);
        // Without cycles, a walk that can always go on must end at the finish.
        let has_dead_end = roads[START..].iter().any(Vec::is_empty);
        require(
            topological_order(&roads).len() == roads.len() && !has_dead_end,
            "모든 지점은 1번 지점과 서로 오갈 수 있어야 하고, 모든 사이클은 1번 지점을 지나야 합니다",
            "every point must lie on a lap from point 1, and every cycle must pass through point 1",
        )
    },
    solve,
    examples: &[("4\n6\n1 2 3\n1 3 5\n2 3 4\n3 4 2\n3 1 4\n4 1 6\n", "15\n1 2 3 4 1\n")],
    generate: Some(generate),
    // The shortest lap; two best laps; the best lap is not the one through the most points.
    edges: &[
        "2\n2\n1 2 1\n2 1 1\n",
        "3\n4\n1 2 1\n2 1 2\n1 3 2\n3 1 1\n",
        "3\n4\n1 3 1\n3 2 1\n2 1 1\n3 1 9\n",
    ],
    // Every road skips at most one point: countless laps, and the largest score.
    worst_cases: &[|| {
        let roads = (1..=1000).flat_map(|from| [[from, from + 2], [from, from + 1]]);
        let roads = roads.filter(|&[_, to]| to <= 1001);
        write(1000, roads.map(|[from, to]| [from, (to - 1) % 1000 + 1, 100]).collect())
    }],
    checker: Some(check),
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn write(points: usize, roads: Vec<[usize; 3]>) -> String {
    one_per_line([points, roads.len()]) + &String::from_iter(roads.iter().map(spaced))
}

/// Lines the points up, with point 1 at both ends, and lets roads lead only forward.
fn generate(random: &mut Random, size: Size) -> String {
    let points = count(random, size, 1..=999) + 1;
    let mut line = Vec::from_iter((1..=points).chain([1]));
    random.shuffle(&mut line[1..points]);
    let (reach, highest) = (*random.pick(&[2, 5, points]), *random.pick(&[2, 10, 100]));
    let mut pairs = std::collections::BTreeSet::new();
    for place in 1..points {
        for _ in 0..=random.below(2) {
            pairs.insert((line[place - 1 - random.below(reach.min(place))], line[place]));
            pairs.insert((line[place], line[place + 1 + random.below(reach.min(points - place))]));
        }
    }
    let mut roads =
        Vec::from_iter(pairs.into_iter().map(|(from, to)| [from, to, 1 + random.below(highest)]));
    random.shuffle(&mut roads);
    write(points, roads)
}

fn check(input: &str, output: &str, answer: &str) -> Result<(), Message> {
    let roads = read(input);
    let best: u32 = Scanner::new(answer).read();
    let mut words = output.split_whitespace();
    let claimed = number(words.next().unwrap_or(""), 0..=i64::MAX)?;
    require(claimed == i64::from(best), "최고 점수가 아닙니다", "this is not the best score")?;
    let points = words.map(|word| Ok(number(word, 1..=roads.len() as i64 - 1)? as usize));
    let lap = points.collect::<Result<Vec<usize>, Message>>()?;
    require(
        matches!(&lap[..], [START, between @ .., START] if !between.contains(&START)),
        "경로는 처음과 끝에서만 1번 지점을 지나야 합니다",
        "the lap must have point 1 at its two ends and nowhere else",
    )?;
    let score = |step: &[usize]| {
        let end = if step[1] == START { FINISH } else { step[1] };
        roads[step[0]].iter().filter(|road| road.0 == end).map(|road| road.1).max()
    };
    require(
        lap.windows(2).map(score).sum::<Option<u32>>() == Some(best),
        "경로는 도로를 따라가며 출력한 점수를 얻어야 합니다",
        "the lap must follow the roads and earn the printed score",
    )
}

/// Drives every lap.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (points, road_count): (usize, usize) = (scanner.read(), scanner.read());
    let roads: Vec<Vec<u32>> = (points <= 10).then(|| scanner.table(road_count, 3))?;
    let (mut unfinished, mut laps) = (vec![(0, vec![1])], Vec::new());
    while let Some((score, path)) = unfinished.pop() {
        for road in roads.iter().filter(|road| path.ends_with(&road[..1])) {
            let list = if road[1] == 1 { &mut laps } else { &mut unfinished };
            list.push((score + road[2], [&path, &road[1..2]].concat()));
        }
    }
    laps.into_iter().max().map(|(score, lap)| spaced([score]) + &spaced(lap))
}
