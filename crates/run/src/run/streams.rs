//! A program's standard input, output and error.
//!
//! They are regular files, as on the judge: a solution may measure, map or reopen them, and
//! neither side can block the other or break a pipe.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    ops::Range,
    path::Path,
};

use banrye_base::verdict::{Limits, Run};

use super::{job::Usage, system};

/// Bytes kept from each end of a long standard error.
const STDERR_KEPT: u64 = 32 * 1024;

#[derive(Debug)]
pub struct Streams {
    pub input: File,
    pub output: File,
    pub error: File,
}

impl Streams {
    /// Empty files, in which nothing is left of an earlier run.
    pub fn new(scratch: &Path, input: &[u8]) -> io::Result<Self> {
        let file = |name| system::stream_file(scratch, name);
        let mut streams =
            Self { input: file("stdin")?, output: file("stdout")?, error: file("stderr")? };
        streams.fill(input)?;
        Ok(streams)
    }

    /// Makes the files as new for a warm server's next case. It shares their positions with us.
    pub fn refill(&mut self, input: &[u8]) -> io::Result<()> {
        for file in [&mut self.output, &mut self.error] {
            file.set_len(0)?;
            file.rewind()?;
        }
        // Writing over the last input spares the system freeing its pages and finding new ones.
        self.input.set_len(input.len() as u64)?;
        self.input.rewind()?;
        self.fill(input)
    }

    /// Gives a program that has not read yet its input.
    pub fn fill(&mut self, input: &[u8]) -> io::Result<()> {
        self.input.write_all(input)?;
        self.input.rewind()
    }

    /// Bytes of standard output so far.
    pub fn printed(&self) -> io::Result<u64> {
        Ok(self.output.metadata()?.len())
    }

    /// Completes the facts of a run with what it printed.
    pub fn collect(&self, usage: Usage, limits: &Limits) -> io::Result<Run> {
        let Usage { ending, cpu, wall, memory, writes } = usage;
        let stdout = match self.printed()? {
            // Left as it is, so that it stays over the limit.
            length if length > limits.output => read(&self.output, 0, limits.output + 1)?,
            length => system::with_unix_line_ends(read(&self.output, 0, length)?),
        };
        let stderr = standard_error(&self.error)?;
        let consumed = (&self.input).stream_position()?;
        Ok(Run { ending, cpu, wall, memory, writes, consumed, stdout, stderr, dialogue: None })
    }
}

/// The whole blocks that nobody will read of a standard error that is `length` bytes long so far.
pub fn unread_part(length: u64) -> Option<Range<u64>> {
    let blocks = length / STDERR_KEPT;
    (blocks > 2).then(|| STDERR_KEPT..(blocks - 1) * STDERR_KEPT)
}

pub fn standard_error(file: &File) -> io::Result<Vec<u8>> {
    head_and_tail(file).map(system::with_unix_line_ends)
}

fn head_and_tail(file: &File) -> io::Result<Vec<u8>> {
    let length = file.metadata()?.len();
    if length <= 2 * STDERR_KEPT {
        return read(file, 0, length);
    }
    let (head, tail) =
        (read(file, 0, STDERR_KEPT)?, read(file, length - STDERR_KEPT, STDERR_KEPT)?);
    Ok([&head, "\n…\n".as_bytes(), &tail].concat())
}

fn read(mut file: &File, start: u64, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; length as usize];
    if length > 0 {
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(&mut bytes)?;
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use banrye_base::verdict::Ending;

    use super::*;

    #[test]
    fn output_is_cut_just_past_its_limit_and_a_long_error_keeps_both_ends() {
        let folder = tempfile::tempdir().unwrap();
        let mut streams = Streams::new(folder.path(), b"").unwrap();
        streams.output.write_all(b"0123456789").unwrap();
        write!(streams.error, "first{}last", " ".repeat(1 << 20)).unwrap();
        let none = Duration::ZERO;
        let usage =
            Usage { ending: Ending::Exited(0), cpu: none, wall: none, memory: 0, writes: 0 };
        let run = streams.collect(usage, &Limits { output: 4, ..Limits::new(none, 0) }).unwrap();
        assert_eq!(run.stdout, b"01234");
        assert!(run.stderr.starts_with(b"first") && run.stderr.ends_with(b"last"));
        assert!(run.stderr.len() < 3 * STDERR_KEPT as usize);
    }
}
