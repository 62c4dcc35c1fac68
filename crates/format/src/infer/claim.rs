//! The rules that a profile can have.

use serde::{Deserialize, Serialize};

use super::{
    graph::Traits,
    layout::{Column, Count},
    profile::Extent,
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Rule {
    pub claim: Claim,
    /// Whether the problem itself most likely demands it, even if its validator does not.
    pub is_firm: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Claim {
    /// With a column that is read earlier.
    Compare(Column, Sign, Column),
    /// With the item's own place in its list, from 1, as for the parents in a tree.
    ComparePlace(Column, Sign),
    /// Each item with the next.
    Ordered(Column, Sign),
    Distinct(Vec<Column>),
    Permutation(Column),
    /// A letter that comes exactly once in a word or a grid, such as the start of a maze.
    Once(Column, char),
    /// The columns `from` and `from + 1` are edges on `vertices` numbers that start at `first`.
    Graph {
        from: Column,
        first: i128,
        vertices: Column,
        traits: Traits,
    },
    /// Each line lists the neighbours of `vertex`, which may be the number of the line.
    Adjacency {
        vertex: Column,
        neighbour: Column,
        vertices: Column,
        traits: Traits,
    },
    /// Only these values, in the units of the column's range.
    Among(Column, Vec<i128>),
    NotZero(Column),
    Remainder {
        column: Column,
        divisor: i128,
        remainder: i128,
    },
    Symmetric(Column),
    /// The diagonal of a matrix has only this item. `rows` is the number of a row.
    Diagonal {
        column: Column,
        rows: Column,
        item: String,
    },
    PositiveOffDiagonal {
        column: Column,
        rows: Column,
    },
    /// A region of a grid, whose `sides` are its height and width, has only this item.
    Fixed {
        column: Column,
        rows: Column,
        sides: [Count; 2],
        region: Region,
        item: String,
    },
    /// A text has spaces only between its words, one at a time.
    SingleSpaces(Column),
    /// A limit on the product of two extents, or on the sum of the second over the first.
    Joint(Extent, Extent, i128),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Region {
    FirstCell,
    LastCell,
    Border,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Sign {
    Less,
    AtMost,
    Greater,
    AtLeast,
    Differs,
}

impl Sign {
    /// Each before any that it implies.
    const ALL: [Self; 5] = [Self::Less, Self::AtMost, Self::Greater, Self::AtLeast, Self::Differs];

    fn holds(self, left: i128, right: i128) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
            Self::Differs => left != right,
        }
    }

    /// The strongest sign that holds in all of `pairs`.
    pub fn between(pairs: impl Iterator<Item = (i128, i128)>) -> Option<Self> {
        let mut signs = Self::ALL.to_vec();
        for (left, right) in pairs {
            signs.retain(|sign| sign.holds(left, right));
            signs.first()?;
        }
        signs.first().copied()
    }

    /// A strict sign that allows equality at step 1, and either order at step 2.
    fn weakened(self, step: usize) -> Option<Self> {
        match (self, step) {
            (Self::Less, 1) => Some(Self::AtMost),
            (Self::Greater, 1) => Some(Self::AtLeast),
            (Self::Less | Self::Greater, 2) => Some(Self::Differs),
            _ => None,
        }
    }

    pub fn is_ceiling(self) -> bool {
        matches!(self, Self::Less | Self::AtMost)
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Greater => ">",
            Self::AtLeast => ">=",
            Self::Differs => "!=",
        }
    }
}

impl Rule {
    /// How many steps [`Self::weakened`] has.
    pub const WEAKENINGS: usize = Traits::WEAKENINGS;

    pub fn weak(claim: Claim) -> Self {
        Self { claim, is_firm: false }
    }

    pub fn vertices(&self) -> Option<Column> {
        match self.claim {
            Claim::Graph { vertices, .. } | Claim::Adjacency { vertices, .. } => Some(vertices),
            _ => None,
        }
    }

    /// The column that this rule keeps `column` below, and by how much.
    pub fn ceiling_of(&self, column: Column) -> Option<(Column, i128)> {
        match self.claim {
            Claim::Compare(own, sign, other) if own == column && sign.is_ceiling() => {
                Some((other, (sign == Sign::Less).into()))
            }
            Claim::Graph { from, first, vertices, .. } if (from..=from + 1).contains(&column) => {
                Some((vertices, 1 - first))
            }
            _ => None,
        }
    }

    /// Whether the values of `column` only make sense together, so that none can change alone.
    pub fn binds(&self, column: Column) -> bool {
        match self.claim {
            Claim::Permutation(own) | Claim::ComparePlace(own, _) => self.is_firm && own == column,
            Claim::Graph { from, .. } => (from..=from + 1).contains(&column),
            Claim::Adjacency { vertex, neighbour, .. } => [vertex, neighbour].contains(&column),
            _ => false,
        }
    }

    /// Whether this rule may keep a single value of `column` from reaching the end of its range.
    pub fn ties(&self, column: Column) -> bool {
        match self.claim {
            Claim::Compare(left, _, right) => [left, right].contains(&column),
            Claim::Ordered(own, _)
            | Claim::Symmetric(own)
            | Claim::Diagonal { column: own, .. } => own == column,
            Claim::Remainder { column: own, .. } => own == column,
            Claim::Distinct(ref columns) => columns.contains(&column),
            Claim::Adjacency { neighbour, .. } => column == neighbour + 1,
            _ => false,
        }
    }

    /// What is left of this rule at the `step`-th try to weaken it, which may be nothing. `None` if
    /// that try does not apply, or would take away what is firm.
    pub fn weakened(&self, step: usize) -> Option<Option<Self>> {
        let claim = match self.claim {
            Claim::Graph { from, first, vertices, traits: own } => {
                let traits = Some(own.without(step)).filter(|&traits| traits != own)?;
                traits.implies(own.firm_part(self.is_firm)).then_some(())?;
                Claim::Graph { from, first, vertices, traits }
            }
            _ if self.is_firm => return None,
            _ if step == 0 => return Some(None),
            Claim::Compare(left, sign, right) => Claim::Compare(left, sign.weakened(step)?, right),
            Claim::Ordered(column, sign) if step == 1 => {
                Claim::Ordered(column, sign.weakened(step)?)
            }
            _ => return None,
        };
        Some(Some(Self { claim, ..*self }))
    }

    pub fn firm_part(mut self) -> Option<Self> {
        if let Claim::Graph { traits, .. } = &mut self.claim {
            *traits = traits.firm_part(self.is_firm);
            return Some(self);
        }
        self.is_firm.then_some(self)
    }
}
