//! The case table and a best tour in plain text.

use banrye_base::messages::{Locale, msg};

use super::{
    explanation::arithmetic,
    tour::{Case, Square, Tour},
};
use crate::picture::paragraph;

const MOST_ROWS: u32 = 4;
const MOST_COLUMNS: u32 = 16;

pub(super) fn draw(tour: Tour, locale: Locale) -> Vec<String> {
    let notes = [
        Some(msg!("knight-numbers")),
        (tour.height > MOST_ROWS)
            .then(|| msg!("knight-more-rows", count = tour.height - MOST_ROWS)),
        (tour.width > MOST_COLUMNS).then(|| match tour.case() {
            Case::Wide => msg!("knight-goes-on", last = tour.length(), width = tour.width),
            _ => msg!("knight-more-columns", count = tour.width - MOST_COLUMNS),
        }),
    ];
    let notes = notes.iter().flatten().flat_map(|note| paragraph(&note.text(locale))).collect();
    [table(tour), board(tour), notes].join(&String::new())
}

fn table(tour: Tour) -> Vec<String> {
    let row = |case: Case| {
        let applies = case == tour.case();
        let mut formula = case.formula("M");
        if applies && case != Case::OneRow {
            formula += &format!("\n{:18}= {}", "", arithmetic(tour));
        }
        let condition = case.condition().replace('≥', ">=");
        format!("{} {condition:<16}{}", if applies { '>' } else { ' ' }, formula.replace('−', "-"))
    };
    Case::ALL.map(row).iter().flat_map(|row| row.lines()).map(str::to_owned).collect()
}

fn board(tour: Tour) -> Vec<String> {
    let (rows, columns) = (tour.height.min(MOST_ROWS), tour.width.min(MOST_COLUMNS));
    let (right_side, corner) =
        if tour.width > columns { ("  ...", "-----") } else { ("  |", "--+") };
    let line = |row| {
        let cell = |column| {
            let visit = tour.start(columns).find(|&(_, square)| square == Square { row, column });
            visit.map_or("  .".to_owned(), |(number, _)| format!("{number:3}"))
        };
        format!("  |{}{right_side}", (1..=columns).map(cell).collect::<String>())
    };
    let side = format!("  +{}{corner}", "---".repeat(columns as usize));
    let top = if tour.height > rows {
        format!(
            "  :{}{}",
            "   ".repeat(columns as usize),
            if tour.width > columns { "" } else { "  :" }
        )
        .trim_end()
        .to_owned()
    } else {
        side.clone()
    };
    [top].into_iter().chain((1..=rows).rev().map(line)).chain([side]).collect()
}
