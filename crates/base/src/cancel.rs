//! A way to stop one piece of work without stopping the others.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use crate::{
    error::{Error, Result},
    interrupt,
};

/// A flag that long work polls. Its clones share it, and Ctrl-C raises every such flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<Flag>);

#[derive(Debug, Default)]
struct Flag {
    is_raised: AtomicBool,
    parent: Option<Cancel>,
}

impl Cancel {
    /// A flag for a part of this work, which can be cancelled alone or with the whole.
    pub fn child(&self) -> Self {
        Self(Arc::new(Flag { is_raised: AtomicBool::new(false), parent: Some(self.clone()) }))
    }

    pub fn request(&self) {
        self.0.is_raised.store(true, Ordering::Relaxed);
    }

    pub fn is_requested(&self) -> bool {
        self.0.is_raised.load(Ordering::Relaxed)
            || self.0.parent.as_ref().map_or_else(interrupt::requested, Self::is_requested)
    }

    /// Fails with [`Error::Interrupted`] once the work is no longer wanted.
    pub fn check(&self) -> Result<()> {
        if self.is_requested() { Err(Error::Interrupted) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cancelling_reaches_the_parts_of_a_work_but_not_the_whole() {
        let whole = Cancel::default();
        let (one, other) = (whole.child(), whole.child());
        one.request();
        assert!(one.is_requested() && !other.is_requested() && !whole.is_requested());
        whole.request();
        assert!(other.child().is_requested());
    }
}
