//! What a failure for time or memory teaches, in words and as JSON.

use banrye_base::{
    messages::{Message, msg},
    text::{MEGABYTE, grouped},
    verdict::Verdict,
};
use banrye_run::program::{Charge, Cure, CureKind, HotLine, PRICE};
use serde::Serialize;

use super::units::{megabytes, seconds};
use crate::search::{Cost, Counterexample, Growth, Point};

/// The sentences that follow the input's shape: the reference, the growth and the hot line.
pub fn lessons(found: &Counterexample) -> impl Iterator<Item = Message> {
    let is_for_time = found.verdict == Verdict::TimeLimit;
    let measured = found.cost.iter().flat_map(move |cost| {
        let growth = cost.growth.as_ref().map(|growth| growth_sentence(growth, is_for_time));
        [reference(cost, is_for_time), growth, cost.hot_line.as_ref().map(hot_line)]
    });
    measured.flatten()
}

/// How the judge's price for input and output brings a run over its limit, if it does.
pub fn arithmetic(found: &Counterexample) -> Option<Message> {
    let charge = found.cost.as_ref()?.charge?;
    let flushes = msg!("charge-flushes", count = grouped(charge.flushes));
    let reads = msg!("charge-reads", count = grouped(charge.reads));
    let calls = match charge {
        Charge { reads: 0, .. } => flushes,
        Charge { flushes: 0, .. } => reads,
        _ => msg!("charge-both", flushes = flushes, reads = reads),
    };
    Some(msg!(
        "finding-charge",
        used = seconds(found.run.cpu),
        calls = calls,
        price = PRICE.as_micros() as u64,
        total = seconds(found.run.cpu + charge.time()),
        limit = seconds(found.limits.cpu)
    ))
}

fn reference(cost: &Cost, is_for_time: bool) -> Option<Message> {
    if !is_for_time {
        return Some(msg!(
            "cost-reference-memory",
            used = megabytes(cost.reference_memory?).max(1)
        ));
    }
    let time = cost.reference_cpu?;
    Some(match time.as_millis() {
        ..10 => msg!("cost-reference-instant"),
        _ => msg!("cost-reference-time", time = seconds(time)),
    })
}

fn growth_sentence(growth: &Growth, is_for_time: bool) -> Message {
    let [smaller, larger] = growth.points.map(|Point { size, cpu, memory }| {
        let (name, size) = (&growth.names[0], grouped(size));
        if is_for_time {
            msg!("cost-point-time", time = cpu.as_millis() as u64, name = name, size = size)
        } else {
            msg!("cost-point-memory", used = megabytes(memory), name = name, size = size)
        }
    });
    let formula = match &growth.names[..] {
        [_] => msg!("verbatim", text = growth.formula()),
        names => msg!("cost-together", formula = growth.formula(), names = names.join(", ")),
    };
    if is_for_time {
        msg!("cost-growth-time", formula = formula, smaller = smaller, larger = larger)
    } else {
        msg!("cost-growth-memory", formula = formula, smaller = smaller, larger = larger)
    }
}

fn hot_line(HotLine { line, code, percent, is_partial }: &HotLine) -> Message {
    if *is_partial {
        msg!("cost-hot-line-at-first", line = *line, percent = *percent, code = code)
    } else {
        msg!("cost-hot-line", line = *line, percent = *percent, code = code)
    }
}

#[derive(Serialize)]
pub(super) struct CostObject {
    limit_seconds: f64,
    limit_megabytes: u64,
    allowance: Option<String>,
    reference_seconds: Option<f64>,
    reference_megabytes: Option<f64>,
    growth: Option<String>,
    growth_exponent: Option<u32>,
    hot_line: Option<usize>,
    hot_line_percent: Option<usize>,
    io_seconds: Option<f64>,
}

#[derive(Serialize)]
pub(super) struct CureObject {
    kind: CureKind,
    message: String,
    line: Option<usize>,
}

impl CostObject {
    pub fn of(found: &Counterexample) -> Option<Self> {
        let Cost { allowance, reference_cpu, reference_memory, growth, hot_line, charge } =
            found.cost.as_ref()?;
        Some(Self {
            limit_seconds: found.limits.cpu.as_millis() as f64 / 1000.0,
            limit_megabytes: megabytes(found.limits.memory),
            allowance: allowance.as_ref().map(ToString::to_string),
            reference_seconds: reference_cpu.map(|cpu| cpu.as_millis() as f64 / 1000.0),
            reference_megabytes: reference_memory
                .map(|bytes| (10 * bytes / MEGABYTE) as f64 / 10.0),
            growth: growth.as_ref().map(Growth::formula),
            growth_exponent: growth.as_ref().map(|growth| growth.exponent),
            hot_line: hot_line.as_ref().map(|hot| hot.line),
            hot_line_percent: hot_line.as_ref().map(|hot| hot.percent),
            io_seconds: charge.map(|charge| charge.time().as_millis() as f64 / 1000.0),
        })
    }
}

impl CureObject {
    pub fn of(Cure { kind, message, line }: &Cure) -> Self {
        Self { kind: *kind, message: message.to_string(), line: *line }
    }
}
