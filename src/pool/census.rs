//! Noticing that entities have left the world without being dropped.

use hecs::{Component, PreparedQuery, World};

/// Counts the entities that have a component `C`. `World::take` and `mem::replace` move components and run no
/// destructor, but they change this count, or the world itself.
pub(crate) struct Census<C: Component> {
    query: PreparedQuery<&'static C>,
    /// Where the world's archetypes were. They also move when that list grows, which costs only a needless search.
    address: usize,
    /// How many had the component and were another's.
    strangers: usize,
}

impl<C: Component> Census<C> {
    pub fn new() -> Self {
        Self { query: PreparedQuery::new(), address: 0, strangers: 0 }
    }

    fn address(world: &World) -> usize {
        world.archetypes().next().map_or(0, |first| std::ptr::from_ref(first).addr())
    }

    /// Whether it is the same world as before, and holds `expected` of our own.
    #[inline]
    pub fn matches(&mut self, world: &mut World, expected: usize) -> bool {
        self.address == Self::address(world) && self.query.query_mut(world).len() == expected + self.strangers
    }

    /// Accepts the world as it is, after a search has found `own` entities there.
    pub fn accept(&mut self, world: &mut World, own: usize) {
        (self.address, self.strangers) = (Self::address(world), self.query.query_mut(world).len().saturating_sub(own));
    }
}
