//! The ways in which a take gives an object its parts.

use super::{Parts, PartsMut};

pub(super) trait Fill<T: Parts> {
    /// Resets the parts of an entity that is being reused.
    fn write(self, template: &T, targets: PartsMut<'_, T>);
    /// The parts for a new entity.
    fn make(self, template: &T) -> T;
}

/// Replaces the parts with these.
pub(super) struct Replace<T>(pub T);

impl<T: Parts> Fill<T> for Replace<T> {
    #[inline(always)]
    fn write(self, _: &T, targets: PartsMut<'_, T>) {
        self.0.write(targets);
    }

    fn make(self, _: &T) -> T {
        self.0
    }
}

/// Lets a closure reset whatever the entity holds.
pub(super) struct InPlace<F>(pub F);

impl<T: Parts, F: FnOnce(PartsMut<'_, T>)> Fill<T> for InPlace<F> {
    #[inline(always)]
    fn write(self, _: &T, targets: PartsMut<'_, T>) {
        self.0(targets);
    }

    fn make(self, template: &T) -> T {
        let mut parts = template.clone();
        self.0(parts.as_mut_refs());
        parts
    }
}

pub(super) struct CopyTemplate;

impl<T: Parts> Fill<T> for CopyTemplate {
    fn write(self, template: &T, targets: PartsMut<'_, T>) {
        template.clone_to(targets);
    }

    fn make(self, template: &T) -> T {
        template.clone()
    }
}
