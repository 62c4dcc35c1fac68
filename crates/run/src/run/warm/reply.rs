//! The lines that banrye and a server exchange.
//!
//! An order is the case's arguments, each followed by a tab. A server answers once when it has
//! started, and once for each order.

use std::ffi::OsString;

use banrye_base::verdict::Ending;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// `ready`, or `ready salted` if the program can see the salt of the runtime's hashes.
    Ready { is_salted: bool },
    /// `exit STATUS` or `signal NUMBER`, then the case's peak memory in bytes if the server can tell.
    Exit { ending: Ending, memory: u64 },
    /// `unsupported CONSTRUCT`
    Unsupported(String),
    /// `unsure`, anything garbled, or no answer at all.
    Unsure,
}

impl Reply {
    pub fn parse(line: &str) -> Self {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match word {
            "ready" => Self::Ready { is_salted: rest == "salted" },
            "exit" | "signal" => {
                let ending = if word == "exit" { Ending::Exited } else { Ending::Signalled };
                let (status, memory) = rest.split_once(' ').unwrap_or((rest, "0"));
                match (status.parse(), memory.parse()) {
                    (Ok(status), Ok(memory)) => Self::Exit { ending: ending(status), memory },
                    _ => Self::Unsure,
                }
            }
            "unsupported" => Self::Unsupported(rest.to_owned()),
            _ => Self::Unsure,
        }
    }
}

/// The order for one case, unless its arguments are too odd or too long for a line.
pub fn order(arguments: &[OsString]) -> Option<String> {
    /// A write of this size to a pipe is never split, and so never blocks.
    const LONGEST: usize = 512;
    let mut line = String::new();
    for argument in arguments {
        let is_plain = |text: &&str| text.bytes().all(|byte| (b' '..=b'~').contains(&byte));
        line += argument.to_str().filter(is_plain)?;
        line.push('\t');
    }
    line.push('\n');
    (line.len() <= LONGEST).then_some(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_garbled_reply_is_never_an_exit() {
        assert_eq!(
            Reply::parse("exit 3 4096"),
            Reply::Exit { ending: Ending::Exited(3), memory: 4096 }
        );
        assert_eq!(Reply::parse("exit 0"), Reply::Exit { ending: Ending::Exited(0), memory: 0 });
        for line in ["", "exit", "exit zero", "exit 0 -1", "0"] {
            assert_eq!(Reply::parse(line), Reply::Unsure);
        }
    }

    #[test]
    fn an_argument_that_would_break_the_line_gets_no_order() {
        assert_eq!(order(&["7".into(), "".into()]).unwrap(), "7\t\t\n");
        assert_eq!(order(&["a\tb".into()]), None);
        assert_eq!(order(&["x".repeat(600).into()]), None);
    }
}
