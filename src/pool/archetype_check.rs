//! Detects an entity that gained or lost a component while it was live.
//!
//! Such an entity differs from a new one in a way that writing its parts doesn't undo, so it must not be reused.

use std::any::TypeId;
use std::ops::Range;

use hecs::{Archetype, ArchetypesGeneration, Entity, World};

use super::Parts;
use super::markers::{Live, Tag};

/// The sets of components that a key's entities were created with. There is one, unless a create hook varies.
#[derive(Default)]
pub(super) struct ComponentSets {
    sets: Vec<Box<[TypeId]>>,
    /// Where the first set's archetype was last seen in the world's list.
    first_archetype: usize,
    /// Whether that is the only archetype with the key's parts, in which case no entity needs checking. The answer
    /// holds for one generation of the world's archetypes.
    single_archetype: Option<(ArchetypesGeneration, bool)>,
}

impl ComponentSets {
    pub fn clear_cache(&mut self) {
        self.single_archetype = None;
    }

    /// The index of a new entity's set of components, which is added if it isn't known yet.
    pub fn find_or_add(&mut self, world: &World, entity: Entity) -> u16 {
        let known = (0..=u16::MAX).take(self.sets.len()).find(|&set| self.has_exactly(world, entity, set));
        known.unwrap_or_else(|| match (u16::try_from(self.sets.len()), world.entity(entity)) {
            (Ok(set), Ok(found)) => {
                self.sets.push(found.component_types().collect());
                set
            }
            // A wrong index is harmless: the entity is replaced instead of being reused.
            _ => 0,
        })
    }

    /// Whether an entity still has exactly the components of `set`. The caller must check that it has those of `T`.
    #[inline]
    pub fn is_unchanged<T: Parts>(&mut self, world: &World, entity: Entity, set: u16) -> bool {
        match self.single_archetype {
            Some((generation, single)) if generation == world.archetypes_generation() => {
                single || self.has_exactly(world, entity, set)
            }
            _ => {
                self.refresh_cache::<T>(world);
                self.has_exactly(world, entity, set)
            }
        }
    }

    #[cold]
    fn refresh_cache<T: Parts>(&mut self, world: &World) {
        let mut matching = world.archetypes().filter(|archetype| archetype.satisfies::<(&Tag, &Live, T::MutRefs)>());
        let single = match (matching.next(), matching.next(), &self.sets[..]) {
            (Some(archetype), None, [set]) => archetype.component_types().eq(set.iter().copied()),
            _ => false,
        };
        self.single_archetype = Some((world.archetypes_generation(), single));
    }

    fn has_exactly(&self, world: &World, entity: Entity, set: u16) -> bool {
        let (Ok(found), Some(set)) = (world.entity(entity), self.sets.get(usize::from(set))) else {
            return false;
        };
        found.len() == set.len() && found.component_types().zip(set).all(|(found, &wanted)| found == wanted)
    }

    /// The address range of the [`Live`] column in the first set's archetype.
    ///
    /// A hecs view doesn't say which archetype an entity is in, but the address of one of its components does, at no
    /// cost. A batch uses this in place of [`is_unchanged`](Self::is_unchanged).
    pub fn first_live_column(&mut self, world: &World) -> Option<Range<*const Live>> {
        let set = self.sets.first()?;
        let is_first = |archetype: &Archetype| archetype.component_types().eq(set.iter().copied());
        if !world.archetypes().nth(self.first_archetype).is_some_and(is_first) {
            self.first_archetype = world.archetypes().position(is_first)?;
        }
        Some(world.archetypes().nth(self.first_archetype)?.get::<&Live>()?.as_ptr_range())
    }
}
