//! The idle queue, limits and counts of one key.

use std::any::{TypeId, type_name};
use std::cell::Cell;
use std::collections::VecDeque;
use std::sync::Arc;

use hecs::{Entity, World};

use super::archetype_check::ComponentSets;
use super::host::PoolHost;
use super::markers::{Live, NO_GROUP, Status, Tag};
use super::template::{AnyTemplate, Template};
use super::{Handle, KeyStats, Parts, PoolError, Settings};

pub(super) struct KeyPool {
    pub name: Arc<str>,
    /// Identifies the key in handles and tags.
    pub id: u32,
    pub settings: Settings,
    /// Its `idle` field is unused: that count is the length of the queue.
    pub stats: KeyStats,
    pub hooks: HookFlags,
    /// The longest idle is at the front.
    pub idle: VecDeque<IdleEntity>,
    /// Handles, oldest first, with stale ones among them. Kept only while the key recycles its oldest object.
    pub take_order: VecDeque<Handle>,
    /// Every entity made for the key, with despawned and repeated ones among them, so that none need be searched for.
    pub entities: Vec<Entity>,
    /// Where in the world's archetypes a loop last found most of the key's objects.
    pub usual_archetype: Cell<usize>,
    parts_type: TypeId,
    pub parts_name: &'static str,
    pub take_template: TakeTemplate,
    pub template: Box<dyn AnyTemplate>,
    pub component_sets: ComponentSets,
}

/// Takes a copy of a key's template, for a caller that doesn't know its type.
pub(super) type TakeTemplate = fn(&mut dyn PoolHost, usize) -> Result<Handle, PoolError>;

/// Which hooks a key has, so that a key without them never leaves the fast path.
#[derive(Clone, Copy, Default)]
pub(crate) struct HookFlags {
    pub create: bool,
    pub take: bool,
    pub release: bool,
}

/// An entry in the idle queue.
#[derive(Clone, Copy)]
pub(super) struct IdleEntity {
    pub entity: Entity,
    pub component_set: u16,
}

impl KeyPool {
    pub fn new<T: Parts>(name: Arc<str>, id: u32, template: T, hooks: HookFlags, take_template: TakeTemplate) -> Self {
        Self {
            name,
            id,
            settings: Settings::default(),
            stats: KeyStats::default(),
            hooks,
            idle: VecDeque::new(),
            take_order: VecDeque::new(),
            entities: Vec::new(),
            usual_archetype: Cell::new(0),
            parts_type: TypeId::of::<T>(),
            parts_name: type_name::<T>(),
            take_template,
            template: Box::new(Template::new(template)),
            component_sets: ComponentSets::default(),
        }
    }

    #[inline]
    pub fn has_parts<T: Parts>(&self) -> bool {
        self.parts_type == TypeId::of::<T>()
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.stats.live >= self.settings.live_limit()
    }

    /// Counts a new entity, and reserves room for it in the idle queue, so that its release allocates nothing.
    pub fn count_created(&mut self, world: &mut World, entity: Entity, grown: bool) {
        // Despawned entities are removed only when the list is full and half of it may be theirs, so that the cost of
        // searching it is spread over many takes.
        let listed = self.entities.len();
        if listed == self.entities.capacity() && listed > 2 * (self.stats.live + self.idle.len()) {
            self.entities.retain(|&old| world.query_one_mut::<&Tag>(old).is_ok_and(|tag| tag.key_id == self.id));
            self.entities.sort_unstable();
            self.entities.dedup();
            self.entities.reserve(self.entities.len());
        }
        self.entities.push(entity);
        if let Ok(tag) = world.query_one_mut::<&mut Tag>(entity) {
            tag.entity = entity;
        }
        // The world may have been replaced by another that happens to have the same archetype generation.
        self.component_sets.clear_cache();
        self.stats.created += 1;
        self.stats.grown += u64::from(grown);
        self.idle.reserve(self.stats.live + 1);
    }

    /// Updates the peak and the take order, after a take.
    #[inline]
    pub fn record_takes(&mut self, world: &mut World, taken: &[Handle]) {
        self.stats.peak = self.stats.peak.max(self.stats.live);
        if self.settings.recycles() {
            self.push_take_order(world, taken);
        }
    }

    /// The same for one take, whose handle is made only if it is needed.
    #[inline(always)]
    pub fn record_take(&mut self, world: &mut World, serial: u64, entity: Entity) {
        self.stats.peak = self.stats.peak.max(self.stats.live);
        if self.settings.recycles() {
            self.push_take_order(world, &[Handle::new(serial, entity, self.id)]);
        }
    }

    /// Stale handles are removed only when they fill half of the queue, so a release needn't search for its entry.
    fn push_take_order(&mut self, world: &mut World, taken: &[Handle]) {
        let room = 2 * self.stats.peak;
        if self.take_order.len() + taken.len() > room {
            self.take_order.retain(|&handle| is_live(world, handle));
        }
        self.take_order.reserve(room.saturating_sub(self.take_order.len()));
        self.take_order.extend(taken);
    }

    /// Fills the empty `handles` with the key's live objects, in order of taking.
    pub fn list_live(&self, world: &mut World, handles: &mut Vec<Handle>) {
        for &entity in &self.entities {
            if let Ok(tag) = world.query_one_mut::<&Tag>(entity)
                && tag.key_id == self.id
                && tag.status == Status::Live
            {
                handles.push(tag.handle(entity));
            }
        }
        handles.sort_unstable_by_key(|handle| handle.serial);
        handles.dedup();
    }

    /// The object that has been live longest, if the key recycles.
    pub fn oldest(&mut self, world: &mut World) -> Option<Handle> {
        while !is_live(world, *self.take_order.front()?) {
            self.take_order.pop_front();
        }
        self.take_order.front().copied()
    }

    /// Despawns the longest idle entities, down to `keep`. Returns how many.
    pub fn trim(&mut self, world: &mut World, keep: usize) -> usize {
        let mut despawned = 0;
        while self.idle.len() > keep
            && let Some(idle) = self.idle.pop_front()
        {
            despawned += usize::from(self.discard(world, idle.entity));
        }
        despawned
    }

    /// Despawns an entity that was in the idle queue, unless other code has despawned it already.
    #[cold]
    pub fn discard(&self, world: &mut World, entity: Entity) -> bool {
        world.query_one_mut::<&Tag>(entity).is_ok_and(|tag| tag.is_idle_in(self.id)) && world.despawn(entity).is_ok()
    }
}

/// Marks an entity as live under the next serial, and counts the take.
#[inline(always)]
pub(super) fn mark_taken(tag: &mut Tag, live: &mut Live, stats: &mut KeyStats, serial: &mut u64) {
    *serial += 1;
    stats.live += 1;
    stats.taken += 1;
    stats.reused += u64::from(tag.lives > 0);
    tag.serial = *serial;
    tag.lives = tag.lives.saturating_add(1);
    tag.coroutine_group = NO_GROUP;
    tag.status = Status::Live;
    live.0 = tag.key_id;
}

#[inline]
pub(super) fn is_live(world: &mut World, handle: Handle) -> bool {
    world.query_one_mut::<&Tag>(handle.entity()).is_ok_and(|tag| tag.is_live(handle))
}
