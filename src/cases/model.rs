//! What is known of the form of a problem's inputs: a written format, or one that was inferred.

use banrye_base::messages::Message;
use banrye_format::{Format, Recipe, infer::Variety};

use crate::judge::{Case, Origin, Shape};

/// Makes inputs that no generator would. They are not validated yet.
#[derive(Clone, Copy)]
pub enum InputModel<'a> {
    Written(&'a Format),
    /// A statement's, for a problem whose inputs come from elsewhere.
    Stated(&'a Format),
    Inferred(&'a Variety),
}

impl InputModel<'_> {
    pub fn case(self, input: String) -> Case {
        let origin = match self {
            Self::Written(_) => Origin::Format,
            Self::Stated(_) | Self::Inferred(_) => Origin::Varied,
        };
        Case::new(input, origin)
    }

    pub fn all_inputs(self, most: usize) -> Option<Vec<String>> {
        match self {
            Self::Written(format) | Self::Stated(format) => format.all_inputs(most),
            Self::Inferred(variety) => variety.all_inputs(most),
        }
    }

    pub fn smallest_inputs(self, most: usize) -> Vec<String> {
        match self {
            Self::Written(format) | Self::Stated(format) => format.smallest_inputs(most),
            Self::Inferred(variety) => variety.smallest_inputs(most),
        }
    }

    pub fn recipes(self) -> Vec<Recipe> {
        match self {
            Self::Written(format) | Self::Stated(format) => format.worst_cases(),
            Self::Inferred(variety) => variety.worst_cases(),
        }
    }

    pub fn worst_case(self, recipe: &Recipe, halvings: u32, seed: u64) -> Option<Case> {
        let input = match self {
            Self::Written(format) | Self::Stated(format) => format.build(recipe, halvings, seed),
            Self::Inferred(variety) => variety.build(recipe, halvings, seed),
        };
        Some(Case {
            shape: Some(Shape::Worst { recipe: *recipe, halvings, seed }),
            ..self.case(input?)
        })
    }

    pub fn describe(self, recipe: &Recipe, input: &str) -> Message {
        match self {
            Self::Written(format) | Self::Stated(format) => format.describe(recipe, input),
            Self::Inferred(variety) => variety.describe(recipe, input),
        }
    }

    pub fn with_constants(self, constants: &[i128], seed: u64) -> Option<Case> {
        let input = match self {
            Self::Written(format) | Self::Stated(format) => format.with_constants(constants, seed),
            Self::Inferred(variety) => variety.with_constants(constants, seed),
        };
        input.map(|input| self.case(input))
    }
}
