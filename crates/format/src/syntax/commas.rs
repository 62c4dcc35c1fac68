//! Tells a comma between two items from a comma within a number: `{10,50,100}` has three items, and
//! `min(N, 100,000)` has two.

/// What a pair of brackets holds.
#[derive(Clone, Copy, PartialEq)]
pub enum List {
    Set,
    /// Those of `min` or `max`.
    Arguments,
}

#[derive(Clone, Copy, PartialEq)]
enum Comma {
    /// Between items, with a space after it.
    Spaced,
    /// Between items, with no space after it.
    Tight,
    /// Before three digits that start with 0, which no item does.
    Thousands,
    /// Between digits that make sense as one number and as two.
    Doubtful,
}

/// The offsets of the commas that look like a number's own but stand between two items. `text`
/// starts after the opening bracket.
///
/// # Errors
///
/// The offset of a comma that could be either.
pub fn separators(text: &str, list: List) -> Result<Vec<usize>, usize> {
    let commas = commas(text);
    let has = |kind| commas.iter().any(|&(_, comma)| comma == kind);
    let doubtful = commas.iter().filter(|(_, comma)| *comma == Comma::Doubtful);
    let doubtful: Vec<_> = doubtful.map(|&(offset, _)| offset).collect();
    match list {
        _ if doubtful.is_empty() => Ok(doubtful),
        List::Arguments if has(Comma::Spaced) || has(Comma::Tight) => Ok(Vec::new()),
        List::Arguments if doubtful.len() == 1 => Ok(doubtful),
        List::Set if has(Comma::Spaced) && !has(Comma::Tight) => Ok(Vec::new()),
        List::Set if !has(Comma::Spaced) && !has(Comma::Thousands) => Ok(doubtful),
        _ => Err(doubtful[0]),
    }
}

/// The commas of `text` up to its closing bracket, without those in inner brackets or quotes.
fn commas(text: &str) -> Vec<(usize, Comma)> {
    let (mut commas, mut depth, mut is_quoted) = (Vec::new(), 0, false);
    for (offset, character) in text.char_indices() {
        match character {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '（' | '[' | '{' => depth += 1,
            ')' | '）' | ']' | '}' if depth == 0 => break,
            ')' | '）' | ']' | '}' => depth -= 1,
            '，' | ';' if depth == 0 => commas.push((offset, Comma::Spaced)),
            ',' if depth == 0 && !text[..offset].ends_with('\\') => {
                commas.push((offset, classify(&text[..offset], &text[offset + 1..])));
            }
            _ => {}
        }
    }
    commas
}

fn classify(before: &str, after: &str) -> Comma {
    let digits_before = before.bytes().rev().take_while(u8::is_ascii_digit).count();
    let digits_after = after.bytes().take_while(u8::is_ascii_digit).count();
    if after.starts_with(char::is_whitespace) {
        Comma::Spaced
    } else if !(1..=3).contains(&digits_before) || digits_after != 3 {
        Comma::Tight
    } else if after.starts_with('0') {
        Comma::Thousands
    } else {
        Comma::Doubtful
    }
}
