//! Holds the readings of a statement against an accepted solution, which knows what the input is like.

use std::time::Duration;

use banrye_base::{error::Result, verdict::Ending};
use banrye_format::{Size, statement::Reading};
use banrye_run::program::Executor;

use super::Engine;
use crate::{
    judge::{Helper, unless_broken},
    problem::{Role, Spec},
};

/// The sizes of the inputs that a reading is tried with.
const LEVELS: [u32; 6] = [2, 3, 1, 2, 3, 4];
/// A solution that takes longer on so small an input tells nothing about it.
const PATIENCE: Duration = Duration::from_millis(500);

/// What a solution makes of a reading's inputs, from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reception {
    Reads,
    CrashesOnSome,
    /// Its output never depends on the end of an input.
    StopsEarly,
    CrashesOnAll,
}

impl Engine {
    /// If the inputs of `spec` come from its statement, chooses the reading that a reference takes best.
    pub(super) fn try_the_readings(
        &self,
        spec: &mut Spec,
        executor: &mut dyn Executor,
    ) -> Result<()> {
        if spec.reading().is_none() {
            return Ok(());
        }
        let runnable = self.runnable(spec.clone());
        let Some((reference, stated)) = runnable.references.first().zip(spec.statement.as_mut())
        else {
            return Ok(());
        };
        let helper = Helper::new(Role::Reference, reference);
        let mut best = (Reception::CrashesOnAll, 0);
        for (place, reading) in stated.readings.iter().enumerate() {
            let Some(reception) = unless_broken(reception(reading, &helper, executor))? else {
                return Ok(());
            };
            best = best.min((reception, place));
            if reception == Reception::Reads || reading.is_layout_known {
                break;
            }
        }
        let (reception, place) = best;
        stated.readings.swap(0, place);
        // The user's own reference that crashes on a valid input is broken, and the search says so.
        stated.readings[0].upsets_a_solution =
            reception != Reception::Reads && !reference.supplier.is_the_user();
        if reception >= Reception::StopsEarly && !stated.readings[0].is_layout_known {
            stated.readings.clear();
        }
        spec.generate_from_the_statement();
        Ok(())
    }
}

fn reception(
    reading: &Reading,
    reference: &Helper,
    executor: &mut dyn Executor,
) -> Result<Reception> {
    let mut run =
        |input: &str| reference.run(&reference.call(input, PATIENCE), executor).map(|it| it.run);
    let (mut crashes, mut reads_to_the_end) = (0, reading.is_layout_known);
    for (seed, level) in (0..).zip(LEVELS) {
        let Ok(input) = reading.format.generate(seed, Size::level(level)) else { continue };
        let whole = run(&input)?;
        match whole.ending {
            Ending::Exited(0) if !reads_to_the_end => {
                let cut = run(input.trim_end().trim_end_matches(|it: char| !it.is_whitespace()))?;
                reads_to_the_end = !cut.succeeded() || cut.stdout != whole.stdout;
            }
            Ending::Exited(0) | Ending::Stopped(_) => {}
            Ending::Exited(_) | Ending::Signalled(_) => crashes += 1,
        }
    }
    Ok(match crashes {
        _ if crashes == LEVELS.len() => Reception::CrashesOnAll,
        _ if !reads_to_the_end => Reception::StopsEarly,
        0 => Reception::Reads,
        _ => Reception::CrashesOnSome,
    })
}
