//! The part of a key that depends on the type of its parts.

use std::any::Any;

use hecs::{Entity, EntityRef, PreparedQuery, World};

use super::Parts;
use super::components::{Live, Tag};

pub(super) struct Template<T: Parts> {
    /// What an entity holds until its first take.
    parts: T,
    /// Borrows everything that a take writes.
    pub query: PreparedQuery<(&'static mut Tag, &'static mut Live, T::MutRefs)>,
}

impl<T: Parts> Template<T> {
    pub fn new(parts: T) -> Self {
        Self { parts, query: PreparedQuery::new() }
    }
}

/// A [`Template`] with its type erased.
pub(super) trait AnyTemplate: Any {
    fn spawn(&self, world: &mut World, tag: Tag) -> Entity;
    /// Whether the entity has all of the key's parts.
    fn matches(&self, entity: EntityRef<'_>) -> bool;
}

impl<T: Parts> AnyTemplate for Template<T> {
    fn spawn(&self, world: &mut World, tag: Tag) -> Entity {
        self.parts.clone().spawn_with(world, tag, Live(0))
    }

    fn matches(&self, entity: EntityRef<'_>) -> bool {
        entity.satisfies::<T::MutRefs>()
    }
}

impl dyn AnyTemplate {
    #[inline]
    pub fn downcast_mut<T: Parts>(&mut self) -> Option<&mut Template<T>> {
        (self as &mut dyn Any).downcast_mut()
    }
}
