//! What passed between a solution and an interactor.

use serde::{Deserialize, Serialize};

use super::Run;

/// So many of the first turns are kept, and of the last, each up to so many bytes.
const KEPT_TURNS: usize = 100;
const KEPT_BYTES: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dialogue {
    pub transcript: Transcript,
    pub interactor: Run,
    /// Whether the interactor has said that the solution is right.
    pub is_accepted: bool,
    /// Whether both sides waited, and the interactor then turned out to have had something to say.
    pub held_back: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Solution,
    Interactor,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    /// Who spoke, and what they said before the other did.
    turns: Vec<(Side, Vec<u8>)>,
    /// How many lines are left out after the first turns.
    lines_left_out: usize,
    /// How much was said in all.
    pub bytes: u64,
}

impl Transcript {
    pub fn add(&mut self, speaker: Side, bytes: &[u8]) {
        self.bytes += bytes.len() as u64;
        if self.last_speaker() != Some(speaker) {
            self.turns.push((speaker, Vec::new()));
        }
        if let Some((_, said)) = self.turns.last_mut() {
            said.extend(bytes.iter().take(KEPT_BYTES - said.len()));
        }
        if self.turns.len() > 2 * KEPT_TURNS {
            self.lines_left_out +=
                self.turns.remove(KEPT_TURNS).1.split_inclusive(|&it| it == b'\n').count();
        }
    }

    pub fn last_speaker(&self) -> Option<Side> {
        self.turns.last().map(|(speaker, _)| *speaker)
    }

    /// Each line with its speaker, or the number of lines that are left out there.
    pub fn lines(&self) -> Vec<Result<(Side, String), usize>> {
        let mut lines = Vec::new();
        for (place, (speaker, said)) in self.turns.iter().enumerate() {
            lines.extend(
                (place == KEPT_TURNS && self.lines_left_out > 0)
                    .then_some(Err(self.lines_left_out)),
            );
            lines.extend(
                String::from_utf8_lossy(said).lines().map(|line| Ok((*speaker, line.to_owned()))),
            );
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_dialogue_keeps_both_ends_and_counts_the_rest() {
        let mut transcript = Transcript::default();
        for turn in 0..1000 {
            transcript.add(Side::Solution, b"? ");
            transcript.add(Side::Solution, format!("{turn}\n").as_bytes());
            transcript.add(Side::Interactor, b"no\n");
        }
        let lines = transcript.lines();
        assert_eq!(
            (&lines[0], &lines[100], lines.len()),
            (&Ok((Side::Solution, "? 0".into())), &Err(1800), 201)
        );
        assert_eq!(lines[199], Ok((Side::Solution, "? 999".into())));
    }
}
