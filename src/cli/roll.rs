//! A class's results by name: those who fail alike together, and those who pass.

use banrye_base::messages::{Message, msg};

use super::{
    console::{self, say},
    layout::{self, FAINT, paint},
};
use crate::{
    engine::audit::Examined,
    report::{
        audit::{Audit, Digest, Standing, shown},
        class,
    },
};

pub fn of_class(audit: &Audit, width: usize) -> String {
    let block = |results: &[&Examined<Digest>], what: Message| {
        let outcome = results.iter().map(|result| Standing::of(result).outcome()).min()?;
        let names: Vec<_> = results.iter().map(|result| shown(&result.path)).collect();
        let heading =
            layout::paragraph(&(layout::marked(outcome, "") + " "), &names.join(", "), width);
        Some(heading + &layout::paragraph("    ", &paint(FAINT, &say(what)), width))
    };
    let groups = class::groups(audit);
    let failing = groups.iter().flat_map(|group| {
        let mut verdicts: Vec<_> =
            group.iter().map(|it| it.report.story(console::locale()).headline.clone()).collect();
        verdicts.sort();
        verdicts.dedup();
        block(
            group,
            msg!(
                "audit-fails-on",
                verdict = verdicts.join(", "),
                input = group[0].report.glimpse.as_ref()?
            ),
        )
    });
    let is_grouped =
        |result: &Examined<Digest>| groups.iter().flatten().any(|it| it.path == result.path);
    let others = audit.standings().into_keys().flat_map(|standing| {
        let results =
            audit.results.iter().filter(|it| Standing::of(it) == standing && !is_grouped(it));
        block(&results.collect::<Vec<_>>(), standing.name())
    });
    let blocks: String = failing.chain(others).collect();
    if blocks.is_empty() { blocks } else { blocks + "\n" }
}
