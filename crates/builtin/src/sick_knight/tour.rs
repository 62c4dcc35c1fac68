//! A best tour, of which any square is known without walking to it.

use super::most_squares;

/// A row of the case table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Case {
    OneRow,
    TwoRows,
    Narrow,
    Wide,
}

/// The first squares on a wide board: each of the four moves once.
pub(super) const OPENING: [Square; 5] = [
    Square { row: 1, column: 1 },
    Square { row: 3, column: 2 },
    Square { row: 2, column: 4 },
    Square { row: 3, column: 6 },
    Square { row: 1, column: 7 },
];

/// Counted from 1, from the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Square {
    pub row: u32,
    pub column: u32,
}

/// A best tour of a board of this size. It never leaves the bottom three rows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tour {
    pub height: u32,
    pub width: u32,
}

impl Tour {
    pub fn case(self) -> Case {
        match (self.height, self.width) {
            (1, _) => Case::OneRow,
            (2, _) => Case::TwoRows,
            (_, ..7) => Case::Narrow,
            _ => Case::Wide,
        }
    }

    /// How many squares it visits.
    pub fn length(self) -> u32 {
        most_squares(self.height, self.width)
    }

    /// The square that is visited `number`-th, counted from 1.
    pub fn square(self, number: u32) -> Square {
        let up = u32::from(number.is_multiple_of(2));
        match self.case() {
            Case::OneRow | Case::TwoRows => Square { row: 1 + up, column: 2 * number - 1 },
            Case::Narrow => Square { row: 1 + 2 * up, column: number },
            Case::Wide => (OPENING.get(number as usize - 1).copied())
                .unwrap_or(Square { row: 1 + 2 * up, column: number + 2 }),
        }
    }

    /// Its squares in the first `columns` columns, each with its number.
    pub fn start(self, columns: u32) -> impl Iterator<Item = (u32, Square)> {
        (1..=self.length())
            .map(move |number| (number, self.square(number)))
            .take_while(move |(_, square)| square.column <= columns)
    }
}
