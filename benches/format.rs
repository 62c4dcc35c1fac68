//! Shows that formats take linear time: `cargo bench --bench format` prints a Markdown table.

use std::{
    error::Error,
    io::{self, Write},
    time::{Duration, Instant},
};

use banrye::format::{Format, Size};

/// Each shape's name and format, with `SIZE` for its number of items.
const SHAPES: [(&str, &str); 4] = [
    ("values", "N\nA[N]\nN == SIZE\n|A| <= 10^9"),
    ("distinct values", "N\nA[N]\nN == SIZE\n1 <= A <= N + 10\ndistinct(A)"),
    ("tree", "N\nrepeat N-1: u v\nN == SIZE\ntree(u, v) on 1..N"),
    (
        "simple connected graph",
        "N M\nrepeat M: u v\nN == SIZE / 2\nM == SIZE\nsimple connected graph(u, v) on 1..N",
    ),
];
const SEEDS: u32 = 6;

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "| a million | generate | validate | times the time for 100,000 |\n|---|--:|--:|--:|"
    )?;
    for (name, shape) in SHAPES {
        let (generate, validate) = measure(shape, 1_000_000)?;
        let tenth = measure(shape, 100_000)?;
        let ratio = (generate + validate).div_duration_f64(tenth.0 + tenth.1);
        writeln!(
            out,
            "| {name} | {} ms | {} ms | {ratio:.1} |",
            generate.as_millis(),
            validate.as_millis()
        )?;
    }
    Ok(())
}

/// The mean times to generate an input of `size` items, and to validate it.
fn measure(shape: &str, size: usize) -> Result<(Duration, Duration), Box<dyn Error>> {
    let format = Format::parse(&shape.replace("SIZE", &size.to_string()))?;
    let (mut generating, mut validating) = (Duration::ZERO, Duration::ZERO);
    for seed in 0..SEEDS {
        let start = Instant::now();
        let input = format.generate(seed.into(), Size::LARGEST)?;
        let generated = Instant::now();
        format.validate(&input)?;
        generating += generated - start;
        validating += generated.elapsed();
    }
    Ok((generating / SEEDS, validating / SEEDS))
}
