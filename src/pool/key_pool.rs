//! The entities, limits and counts of one key. Nothing here runs a hook.

use std::any::TypeId;
use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use hecs::{Entity, EntityBuilder, World};

use super::idle_store::{EMPTY_SET, IdleStore};
use super::slots::{Queue, Slot, Slots, State};
use super::tag::{KeyId, Tag};
use super::template::{PartsType, Template};
use super::{Handle, KeyStats, PoolError, Settings};

pub(super) struct KeyPool {
    pub name: Arc<str>,
    pub id: KeyId,
    pub settings: Settings,
    /// Its `live` and `idle` are unused: those are the lengths of the queues.
    pub stats: KeyStats,
    pub parts: PartsType,
    /// `None` for a key that only takes have named.
    pub template: Option<Rc<dyn Template>>,
    pub hooks: HookFlags,
    pub slots: Slots,
    pub store: IdleStore,
    /// Whether idle entities keep their parts. Only `take_in_place` can use them, so until the key is taken that way
    /// they are dropped at the release, as a despawn would drop them.
    pub keeps_parts: bool,
    /// The pool's serial when the key was last registered. Older objects are another prefab's, and aren't reused.
    pub registered_at: u64,
    /// Whether the game's world has yet to be given room for the prewarm.
    pub needs_room: bool,
    /// The index of the archetype in which a loop last found the key's first object.
    pub usual_archetype: Cell<usize>,
}

/// Which hooks a key has, so that a key without them never leaves the short path.
#[derive(Clone, Copy, Default)]
pub(crate) struct HookFlags {
    pub create: bool,
    pub take: bool,
    pub release: bool,
}

impl KeyPool {
    pub fn new(name: Arc<str>, id: KeyId, parts: PartsType, types: Vec<TypeId>) -> Self {
        Self {
            name,
            id,
            settings: Settings::default(),
            stats: KeyStats::default(),
            parts,
            template: None,
            hooks: HookFlags::default(),
            slots: Slots::new(),
            store: IdleStore::new(types),
            keeps_parts: false,
            registered_at: 0,
            needs_room: false,
            usual_archetype: Cell::new(0),
        }
    }

    /// Replaces the prefab, and destroys the idle entities that the old one made.
    pub fn set_template(&mut self, template: Rc<dyn Template>, hooks: HookFlags, serial: u64) {
        self.destroy_idle(0);
        self.store = IdleStore::new(template.component_types());
        (self.parts, self.hooks, self.registered_at) = (template.parts_type(), hooks, serial);
        (self.template, self.keeps_parts) = (Some(template), false);
    }

    #[inline]
    pub fn live(&self) -> usize {
        self.slots.len(Queue::Live)
    }

    #[inline]
    pub fn idle(&self) -> usize {
        self.slots.len(Queue::Idle)
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.live() >= self.settings.live_limit()
    }

    #[cold]
    pub fn refuse(&mut self) -> PoolError {
        self.stats.refused += 1;
        PoolError::Full { key: self.name.clone() }
    }

    #[cold]
    pub fn unexpected(&self, given: &'static str) -> PoolError {
        PoolError::UnexpectedParts { key: self.name.clone(), given, expected: self.parts.name }
    }

    /// The slot of a life that has not ended, or whose release hooks are running.
    #[inline]
    pub fn slot_of(&self, index: u32, serial: u64) -> Option<&Slot> {
        self.slots.all.get(index as usize).filter(|slot| slot.state.is_in_world() && slot.life == serial as u16)
    }

    /// The handle to the object in a slot, unless other code has taken it out of the world.
    pub fn handle_at(&self, world: &World, index: u32) -> Option<Handle> {
        let entity = self.slots.all[index as usize].entity;
        let tag = world.get::<&Tag>(entity).ok()?;
        (tag.key() == self.id && tag.slot == index).then_some(())?;
        self.slot_of(index, tag.serial).map(|_| tag.handle(entity))
    }

    /// The object that has been live longest.
    pub fn oldest(&self, world: &World) -> Option<Handle> {
        self.handle_at(world, self.slots.first(Queue::Live)?)
    }

    /// How many more idle entities it takes to reach the prewarm, within the limits.
    pub fn prewarm_shortfall(&self) -> usize {
        let wanted = self.settings.prewarm.min(self.settings.live_limit()).saturating_sub(self.live());
        wanted.min(self.settings.idle_limit()).saturating_sub(self.idle())
    }

    #[inline]
    pub fn begin_life(&mut self, index: u32, entity: Entity, serial: u64) {
        let reused = self.slots.all[index as usize].state == State::Idle;
        let slot = self.slots.set_state(index, if reused { State::LaterLife } else { State::FirstLife });
        (slot.entity, slot.life) = (entity, serial as u16);
        self.slots.prefetch_idle();
        self.stats.taken += 1;
        self.stats.reused += u64::from(reused);
        self.stats.peak = self.stats.peak.max(self.live());
    }

    /// Despawns an object whose tag has been silenced, and leaves its entity idle if it can be reused.
    #[inline]
    pub fn end_life(&mut self, world: &mut World, index: u32, handle: Handle, builder: &mut EntityBuilder) {
        let reusable = self.idle() < self.settings.idle_limit() && handle.serial > self.registered_at;
        if reusable && (self.keeps_parts || self.slots.all[index as usize].created_set != EMPTY_SET) {
            return self.store_idle(world, index, builder);
        }
        // The slot comes first, since a component's destructor may panic.
        self.slots.set_state(index, if reusable { State::Idle } else { State::Vacant }).entity = Entity::DANGLING;
        world.despawn(handle.entity).ok();
    }

    fn store_idle(&mut self, world: &mut World, index: u32, builder: &mut EntityBuilder) {
        let Slot { entity, created_set, .. } = *self.slots.set_state(index, State::Vacant);
        if !world.entity(entity).is_ok_and(|found| self.store.is_whole(found, created_set, self.keeps_parts)) {
            world.despawn(entity).ok();
        } else if let Some(idle) = self.store.move_in(world, entity, created_set, self.keeps_parts, builder) {
            self.slots.set_state(index, State::Idle).entity = idle;
        }
    }

    /// Keeps parts from now on. An entity that has lost what `on_create` did to its parts has to be made again.
    #[cold]
    pub fn begin_keeping_parts(&mut self) {
        self.keeps_parts = true;
        if self.hooks.create {
            let used = self.slots.iter(Queue::Idle).filter(|(_, slot)| slot.state == State::Idle);
            for index in Vec::from_iter(used.map(|(index, _)| index)) {
                self.destroy(index);
            }
        }
    }

    /// Destroys the longest idle entities, down to `keep`. Returns how many.
    pub fn destroy_idle(&mut self, keep: usize) -> usize {
        let excess = self.idle().saturating_sub(keep);
        while let Some(index) = self.slots.first(Queue::Idle).filter(|_| self.idle() > keep) {
            self.destroy(index);
        }
        excess
    }

    /// Destroys an idle entity.
    pub fn destroy(&mut self, index: u32) {
        let entity = self.slots.set_state(index, State::Vacant).entity;
        self.store.world.despawn(entity).ok();
    }

    /// Frees all spare capacity. hecs never shrinks a world, so the idle entities move to a new one.
    pub fn shrink(&mut self, world: &mut World) {
        let (mut slots, mut store) = (Slots::new(), World::new());
        slots.all.reserve_exact(self.slots.all.len() - self.slots.len(Queue::Vacant));
        for queue in [Queue::Live, Queue::Ending] {
            for (_, &slot) in self.slots.iter(queue) {
                let index = slots.push(slot);
                world.query_one_mut::<&mut Tag>(slot.entity).into_iter().for_each(|tag| tag.slot = index);
            }
        }
        for (_, &(mut slot)) in self.slots.iter(Queue::Idle) {
            slot.entity = self.store.world.take(slot.entity).map_or(Entity::DANGLING, |taken| store.spawn(taken));
            slots.push(slot);
        }
        (self.slots, self.store.world) = (slots, store);
    }
}
