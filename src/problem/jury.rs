//! Which of a problem's references are asked, and in what order.

use banrye_base::{
    messages::msg,
    note::{Note, NoteKind},
};
use banrye_run::program::Source;

use super::{DEFAULT_LIMITS, Part, Spec, Supplier};

/// How many references a vote hears at most, where they differ.
pub const MOST_HEARD: usize = 5;
/// A few more are kept, since some may be passed over as unsound.
const MOST_REFERENCES: usize = MOST_HEARD + 3;
/// A built-in solution has two votes, so this many accepted solutions can never outvote it.
const MOST_BESIDE_A_BUILT_IN: usize = 2;

impl Spec {
    /// Leaves out the references that are `solution` itself, or copies of it. A reference that a
    /// problem's folder or a flag names was chosen for the job, and stays.
    pub fn leave_out_copies_of(&mut self, solution: &Source) {
        let is_a_copy = |part: &mut Part| {
            matches!(part.supplier, Supplier::Solutions | Supplier::Kept | Supplier::Peer)
                && part.source.is_copy_of(solution)
        };
        // A package's solution is held against the others that are accepted, if it has any.
        let is_another =
            |part: &Part| part.supplier == Supplier::Package && !part.source.is_copy_of(solution);
        if self.references.iter().any(is_another) {
            self.references.retain(|part| part.supplier != Supplier::Package || is_another(part));
        }
        let copies: Vec<_> = self.references.extract_if(.., is_a_copy).collect();
        if let Some(copy) = copies.first().filter(|_| !self.can_answer()) {
            let message = msg!("note-own-reference", path = &copy.source.path);
            self.notes.push(Note::new(NoteKind::UnusableFile, message));
        }
    }

    /// Puts the references in the order in which they are asked, without copies of one another.
    /// The judge gives more time to slower languages, so the least allowance marks the fastest. A
    /// repository's second file comes after every other repository's first.
    pub fn rank_references(&mut self) {
        self.references.sort_by_key(|part| part.source.language.limits(DEFAULT_LIMITS).cpu);
        let mut ranked = Vec::<(usize, Part)>::new();
        for part in self.references.drain(..) {
            if !ranked.iter().any(|(_, other)| other.source.is_copy_of(&part.source)) {
                let is_sibling =
                    |other: &Part| part.repository.is_some() && other.repository == part.repository;
                ranked.push((ranked.iter().filter(|(_, other)| is_sibling(other)).count(), part));
            }
        }
        ranked.sort_by_key(|&(turn, _)| turn);
        // The second reference is heard on many inputs, so the user's own is held against another.
        let is_the_users = |(_, part): &(usize, Part)| part.supplier.is_the_user();
        if let Some(place) = ranked.iter().position(is_the_users)
            && !ranked.iter().all(is_the_users)
            && !self.has_built_in_reference
        {
            let own = ranked.remove(place);
            ranked.insert(1, own);
        }
        let mut confirmers = 0;
        for (_, part) in ranked {
            let only_confirms = self.only_confirms(&part);
            confirmers += usize::from(only_confirms);
            if !only_confirms || confirmers <= MOST_BESIDE_A_BUILT_IN {
                self.references.push(part);
            }
        }
        self.references.truncate(MOST_REFERENCES);
    }

    /// Whether `part` runs only to confirm a failure that the built-in solution has found.
    pub fn only_confirms(&self, part: &Part) -> bool {
        self.has_built_in_reference && part.supplier == Supplier::Solutions
    }
}
