//! Finding one entity's components, by whichever of hecs's two ways is quicker.

use hecs::{Entity, PreparedQuery, PreparedView, Query, World};

/// Making a view writes an entry for every archetype. Past this many, searching the entity's own archetype is quicker.
const MAX_ARCHETYPES_FOR_A_VIEW: usize = 32;

pub(super) struct Lookup<Q: Query>(PreparedQuery<Q>);

impl<Q: Query> Lookup<Q> {
    pub fn new() -> Self {
        Self(PreparedQuery::new())
    }

    /// For many entities.
    #[inline]
    pub fn view_mut<'a>(&'a mut self, world: &'a mut World) -> PreparedView<'a, Q> {
        self.0.view_mut(world)
    }

    /// Calls `f` with one entity's components, or with `None` if it is gone or lacks one.
    #[inline(always)]
    pub fn with<R>(&mut self, world: &mut World, entity: Entity, f: impl FnOnce(Option<Q::Item<'_>>) -> R) -> R {
        if world.archetypes().len() <= MAX_ARCHETYPES_FOR_A_VIEW {
            f(self.0.view_mut(world).get_mut(entity))
        } else {
            f(world.query_one_mut::<Q>(entity).ok())
        }
    }
}
