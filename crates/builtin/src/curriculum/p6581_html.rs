//! Baekjoon 6581, HTML: lay out words in lines of 80 characters, obeying `<br>` and `<hr>`.

use super::prelude::*;

const WIDTH: usize = 80;

fn solve(input: &str) -> String {
    let mut lines = Vec::new();
    let mut line = String::new();
    for word in input.split_whitespace() {
        match word {
            "<br>" => lines.push(std::mem::take(&mut line)),
            "<hr>" => {
                if !line.is_empty() {
                    lines.push(std::mem::take(&mut line));
                }
                lines.push("-".repeat(WIDTH));
            }
            _ if line.is_empty() => line.push_str(word),
            _ if line.len() + 1 + word.len() <= WIDTH => line.extend([" ", word]),
            _ => lines.push(std::mem::replace(&mut line, word.to_owned())),
        }
    }
    if !line.is_empty() {
        lines.push(line);
    }
    one_per_line(lines)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "6581",
    title: ("HTML", "HTML"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "입력의 줄 구분은 무시하고 단어 단위로 읽으며, 지금 채우는 줄만 기억합니다. 앞의 공백 한 \
         칸까지 합쳐 80자를 넘으면 줄을 바꾸고, <hr>은 줄이 비어 있지 않을 때만 먼저 줄을 \
         바꿉니다. 시간은 입력의 길이에 비례합니다.",
        "Read word by word, whatever the input's lines, and keep the line being filled. A word \
         that would pass 80 characters with its space starts a new line; <hr> first ends the \
         line only if it holds something. The time is linear.",
    ),
    promise: |input| {
        let is_word = |word: &str| {
            word.len() <= WIDTH && word.bytes().all(|b| b.is_ascii_graphic() && !b"<>".contains(&b))
        };
        require(
            input.split_ascii_whitespace().all(|word| TAGS.contains(&word) || is_word(word)),
            "<br>과 <hr> 외에는 '<', '>'가 없는 80자 이하의 ASCII 단어만 올 수 있습니다",
            "apart from <br> and <hr>, a word has at most 80 ASCII characters, and no '<' or '>'",
        )
    },
    solve,
    examples: &[("one   two,\n\nthree <br> <br>\tfour\n", "one two, three\n\nfour\n")],
    generate: Some(generate),
    // Lines of 79, 80 and 81 characters; the longest word; each tag at a line's start and end.
    built_edges: || {
        let widths = [77, 78, 79, 80].map(|length| format!("a {} b\n", "x".repeat(length)));
        let full = format!("a {}", "x".repeat(78));
        let pairs = TAGS.map(|one| TAGS.map(|other| format!("{full} {one} {other} b\n")));
        widths.into_iter().chain(pairs.into_iter().flatten()).collect()
    },
    edges: &["a\n", "<hr>\n", "<br> a\n", "a <hr>\n"],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

const TAGS: [&str; 2] = ["<br>", "<hr>"];

/// The statement gives no bound on the length, and leaves open what a final `<br>` prints, so a
/// text is short and ends in a word. No word has 80 characters: at the start of a line, one makes
/// solutions that the judge accepts print a blank line.
fn generate(random: &mut Random, size: Size) -> String {
    let words = count(random, size, 1..=500) * (1 + random.below(4));
    let (longest, tags) = (*random.pick(&[3, 12, 40, WIDTH - 1]), *random.pick(&[3, 10, 100]));
    let mut text = String::new();
    for left in (0..words).rev() {
        if left > 0 && random.chance(1, tags) {
            text.push_str(TAGS[random.below(2)]);
        } else {
            let letters = (0..=random.below(longest)).map(|_| *random.pick(b"abhrzAZ019.,!?-"));
            text.extend(letters.map(char::from));
        }
        let gaps = [" ", " ", " ", " ", "   ", "\t", " \t", "\n", "\n\n", "\n "];
        text.push_str(if left == 0 { "\n" } else { gaps[random.below(gaps.len())] });
    }
    text
}

/// Joins the words between tags into paragraphs, and cuts each at its last space that fits.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let text = Vec::from_iter(input.split_whitespace()).join(" ");
    let mut output = String::new();
    for piece in text.split_inclusive('>') {
        let (paragraph, tag) = piece.split_once('<').unwrap_or((piece, ""));
        let mut rest = paragraph.trim();
        while rest.len() > 80 {
            let cut = rest[..=80].rfind(' ')?;
            output.extend([&rest[..cut], "\n"]);
            rest = &rest[cut + 1..];
        }
        if !rest.is_empty() || tag == "br>" {
            output.extend([rest, "\n"]);
        }
        if tag == "hr>" {
            output += &format!("{:-<80}\n", "");
        }
    }
    Some(output)
}
