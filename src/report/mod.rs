//! One file for each export of the results, and the wording that they share with the terminal.

pub mod agreement;
pub mod audit;
pub mod class;
mod cost;
mod dialogue;
mod excerpt;
pub mod hint;
pub mod html;
pub mod json;
pub mod junit;
mod locations;
pub mod markdown;
mod story;
pub mod trials;
mod trust;
mod units;

pub use excerpt::{Excerpt, Row, Window};
pub use locations::locations;
pub use story::{Detail, Panel, Story};
