//! Where a key's idle entities keep their components, out of the game's sight.

use std::any::TypeId;

use hecs::{Entity, EntityBuilder, EntityRef, World};

use super::bundles::add_only;
use super::tag::{Tag, Unborn};

/// The number of the set that has no components.
pub(super) const EMPTY_SET: u8 = 0;
/// Given to entities once a key has too many different sets to number. They are not reused.
const UNKNOWN_SET: u8 = u8::MAX;

pub(super) struct IdleStore {
    /// Each of its entities has a blank tag, so that one with the right components can be moved out whole.
    pub world: World,
    /// The types of the template's components.
    parts: Vec<TypeId>,
    /// Each set of components that `on_create` has added. It is nearly always the same one.
    created_sets: Vec<Vec<TypeId>>,
}

impl IdleStore {
    pub fn new(parts: Vec<TypeId>) -> Self {
        Self { world: World::new(), parts, created_sets: vec![Vec::new()] }
    }

    pub fn parts(&self) -> &[TypeId] {
        &self.parts
    }

    /// The number of the set of components that an entity has beyond the template's.
    pub fn number_created_set(&mut self, entity: EntityRef<'_>) -> u8 {
        let added = || entity.component_types().filter(|ty| !self.parts.contains(ty) && *ty != TypeId::of::<Unborn>());
        match self.created_sets.iter().position(|set| added().eq(set.iter().copied())) {
            Some(number) => number as u8,
            None if self.created_sets.len() == usize::from(UNKNOWN_SET) => UNKNOWN_SET,
            None => {
                self.created_sets.push(added().collect());
                self.created_sets.len() as u8 - 1
            }
        }
    }

    /// Whether the entity still has all that [`move_in`](Self::move_in) would keep.
    pub fn is_whole(&self, entity: EntityRef<'_>, created_set: u8, with_parts: bool) -> bool {
        let has_all = |types: &[TypeId]| types.iter().all(|&ty| entity.component_types().any(|has| has == ty));
        self.created_sets.get(usize::from(created_set)).is_some_and(|set| has_all(set))
            && (!with_parts || has_all(&self.parts))
    }

    /// Despawns an entity from the game's world, and keeps what `on_create` gave it, and its parts if asked to.
    pub fn move_in(
        &mut self,
        world: &mut World,
        entity: Entity,
        created_set: u8,
        with_parts: bool,
        builder: &mut EntityBuilder,
    ) -> Option<Entity> {
        let created = self.created_sets.get(usize::from(created_set));
        let parts = if with_parts { &self.parts[..] } else { &[] };
        let found = world.entity(entity).ok()?;
        let keeps_all = found.has::<Tag>() && created.is_some_and(|set| found.len() == parts.len() + set.len() + 1);
        let taken = world.take(entity).ok()?;
        if keeps_all {
            return Some(self.world.spawn(taken));
        }
        builder.clear();
        add_only(builder, taken, &|ty| {
            parts.contains(&ty) || created.map_or(ty != TypeId::of::<Unborn>(), |set| set.contains(&ty))
        });
        Some(self.world.spawn(builder.add(Tag::BLANK).build()))
    }

    /// Moves what `on_create` gave an idle entity into `builder`, and drops its old parts.
    pub fn move_created_out(&mut self, entity: Entity, builder: &mut EntityBuilder) {
        if let Ok(taken) = self.world.take(entity) {
            add_only(builder, taken, &|ty| !self.parts.contains(&ty));
        }
    }
}
