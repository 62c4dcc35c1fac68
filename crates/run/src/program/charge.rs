//! What a run's input and output would cost on Baekjoon, where a call to the system is far dearer than
//! here. `docs/cost.md` tells how the price was fitted.

use std::time::Duration;

use banrye_base::verdict::Run;
use serde::{Deserialize, Serialize};

use super::{Source, language::Family};

/// What the judge takes for one call to the system.
pub const PRICE: Duration = Duration::from_micros(35);
/// Fewer calls than this cost too little to be worth counting.
const FEW: u64 = 1000;

/// The calls to the system that a run made for its input and output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charge {
    pub flushes: u64,
    /// The lines that Python's `input()` read, which asks each time whether it reads a terminal.
    pub reads: u64,
}

impl Charge {
    pub fn time(self) -> Duration {
        PRICE.mul_f64((self.flushes + self.reads) as f64)
    }
}

impl Source {
    /// The charge for a `run` on `input`. The price is known for C, C++ and Python alone.
    pub fn charge(&self, input: &str, run: &Run) -> Charge {
        let is_priced = matches!(self.language.family(), Family::C | Family::Cpp | Family::Python);
        if !is_priced || self.caller.is_some() {
            return Charge::default();
        }
        let many = |count: u64| if count < FEW { 0 } else { count };
        let lines =
            input.bytes().take(run.consumed as usize).filter(|&byte| byte == b'\n').count() as u64;
        let uses_input =
            lines >= FEW && self.language.id() == "python" && self.first_call_of_input().is_some();
        Charge {
            flushes: many(run.writes.min(run.stdout.len() as u64)),
            reads: if uses_input { lines } else { 0 },
        }
    }
}
