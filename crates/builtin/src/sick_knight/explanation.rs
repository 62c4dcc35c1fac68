//! Which row of the case table applies, and why it gives what it gives.

use std::sync::Arc;

use banrye_base::messages::{Locale, Message, msg};

use super::{
    drawing, picture,
    solution::read,
    tour::{Case, Tour},
};
use crate::{Explanation, picture::Picture};

impl Case {
    pub(super) const ALL: [Self; 4] = [Self::OneRow, Self::TwoRows, Self::Narrow, Self::Wide];

    pub(super) fn condition(self) -> &'static str {
        match self {
            Self::OneRow => "N = 1",
            Self::TwoRows => "N = 2",
            Self::Narrow => "N ≥ 3, M < 7",
            Self::Wide => "N ≥ 3, M ≥ 7",
        }
    }

    /// The answer, with `width` written for M.
    pub(super) fn formula(self, width: &str) -> String {
        match self {
            Self::OneRow => "1".to_owned(),
            Self::TwoRows => format!("min(4, ({width} + 1) / 2)"),
            Self::Narrow => format!("min(4, {width})"),
            Self::Wide => format!("{width} − 2"),
        }
    }

    pub(super) fn reason(self) -> Message {
        match self {
            Self::OneRow => msg!("knight-reason-one-row"),
            Self::TwoRows => msg!("knight-reason-two-rows"),
            Self::Narrow => msg!("knight-reason-narrow"),
            Self::Wide => msg!("knight-reason-wide"),
        }
    }
}

/// The formula with this board's numbers, and its value: `9 − 2 = 7`.
pub(super) fn arithmetic(tour: Tour) -> String {
    match tour.case() {
        Case::OneRow => tour.length().to_string(),
        case => format!("{} = {}", case.formula(&tour.width.to_string()), tour.length()),
    }
}

impl Picture for Tour {
    fn drawing(&self, locale: Locale) -> Vec<String> {
        drawing::draw(*self, locale)
    }

    fn svg(&self, locale: Locale) -> String {
        picture::draw(*self, locale)
    }
}

pub(super) fn explain(input: &str) -> Explanation {
    let (height, width) = read(input);
    let (tour, case) = (Tour { height, width }, Tour { height, width }.case());
    let sum = arithmetic(tour);
    let (moves, fit, short) = match case {
        Case::OneRow => (msg!("knight-step-one-row"), None, msg!("knight-short-one-row")),
        Case::TwoRows => (
            msg!("knight-step-two-rows"),
            Some(msg!("knight-step-two-rows-fit", width = width, room = width.div_ceil(2))),
            msg!("knight-short-two-rows", sum = &sum),
        ),
        Case::Narrow => (
            msg!("knight-step-all-moves"),
            Some(msg!("knight-step-narrow", width = width)),
            msg!("knight-short-narrow", sum = &sum),
        ),
        Case::Wide => (
            msg!("knight-step-all-moves"),
            Some(msg!("knight-step-wide", width = width)),
            msg!("knight-short-wide", sum = &sum),
        ),
    };
    let board = msg!("knight-step-board", height = height, width = width, case = case.condition());
    Explanation {
        idea: msg!("knight-idea"),
        steps: [board, moves]
            .into_iter()
            .chain(fit)
            .chain([msg!("knight-step-answer", sum = sum)])
            .collect(),
        short: vec![short],
        cost: msg!("knight-cost"),
        picture: Arc::new(tour),
    }
}
