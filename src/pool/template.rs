//! The part of a key that depends on the type of its parts.

use std::any::Any;

use hecs::{Entity, EntityRef, World};

use super::Parts;
use super::lookup::Lookup;
use super::markers::{Live, Tag};

pub(super) struct Template<T: Parts> {
    /// What an entity holds until its first take.
    pub parts: T,
    /// Borrows everything that a take writes.
    pub query: Lookup<(&'static mut Tag, &'static mut Live, T::MutRefs)>,
}

impl<T: Parts> Template<T> {
    pub fn new(parts: T) -> Self {
        Self { parts, query: Lookup::new() }
    }
}

/// A [`Template`] with its type erased.
pub(super) trait AnyTemplate: Any {
    fn spawn(&self, world: &mut World, tag: Tag) -> Entity;
    /// Whether the entity has all of the key's parts.
    fn matches(&self, entity: EntityRef<'_>) -> bool;
    /// The first of the parts' type names that `wanted` accepts.
    fn find_part(&self, wanted: &dyn Fn(&str) -> bool) -> Option<&'static str>;
}

impl<T: Parts> AnyTemplate for Template<T> {
    fn spawn(&self, world: &mut World, tag: Tag) -> Entity {
        self.parts.clone().spawn_with(world, tag, Live(0))
    }

    fn matches(&self, entity: EntityRef<'_>) -> bool {
        entity.satisfies::<T::MutRefs>()
    }

    fn find_part(&self, wanted: &dyn Fn(&str) -> bool) -> Option<&'static str> {
        T::find_part(wanted)
    }
}

impl dyn AnyTemplate {
    #[inline]
    pub fn downcast_mut<T: Parts>(&mut self) -> Option<&mut Template<T>> {
        (self as &mut dyn Any).downcast_mut()
    }
}
