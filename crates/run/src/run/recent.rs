//! What a job keeps for each of the programs that it has run lately.

/// A job runs a solution and some of the problem's programs in turn. A hint runs any number of edits.
const MOST_PROGRAMS: usize = 16;

/// The one that was used last is at the end.
#[derive(Debug)]
pub struct Recent<T>(Vec<T>);

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Recent<T> {
    /// The one that `fits`, or else a new one, for which the longest unused may have to go.
    pub fn find_or_make(&mut self, fits: impl Fn(&T) -> bool, make: impl FnOnce() -> T) -> &mut T {
        let found = self.0.iter().position(fits).map_or_else(make, |place| self.0.remove(place));
        self.0.drain(..self.0.len().saturating_sub(MOST_PROGRAMS - 1));
        self.0.push_mut(found)
    }
}
