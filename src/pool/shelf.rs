//! One key's books: its idle queue, limits and counts.

use std::any::{Any, TypeId};
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use hecs::{ArchetypesGeneration, Entity, EntityRef, PreparedQuery, World};

use super::handle::{Handle, Live, NO_NOTE, Stage, Tag};
use super::{KeyStats, Parts, Settings};

pub(super) struct Shelf {
    pub name: Arc<str>,
    /// The key's number in handles and tags.
    pub key: u32,
    pub settings: Settings,
    /// All but `idle`, which is the queue's length.
    pub stats: KeyStats,
    pub hooks: Hooked,
    pub idle: VecDeque<Idle>,
    /// Lives in order of taking, ended ones among them. Kept only while the key recycles.
    pub ages: VecDeque<Handle>,
    parts: TypeId,
    pub mould: Box<dyn AnyMould>,
    /// The sets of components that entities were created with: one, unless a create hook varies.
    shapes: Vec<Box<[TypeId]>>,
    /// Where the first shape's archetype was last seen.
    home: usize,
    /// Whether that is the only archetype with the key's parts, and the state of the world in which that was so.
    only_home: Option<(ArchetypesGeneration, bool)>,
}

/// Which hooks a key has, so that a key without them never leaves the fast path.
#[derive(Clone, Copy, Default)]
pub(crate) struct Hooked {
    pub create: bool,
    pub take: bool,
    pub release: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Idle {
    pub entity: Entity,
    pub shape: u16,
}

/// What a key keeps that depends on its type.
pub(super) struct Mould<T: Parts> {
    template: T,
    pub view: PreparedQuery<(&'static mut Tag, &'static mut Live, T::Places)>,
}

pub(super) trait AnyMould: Any {
    fn spawn_template(&self, world: &mut World, tag: Tag) -> Entity;
    fn fits(&self, entity: EntityRef<'_>) -> bool;
}

impl<T: Parts> AnyMould for Mould<T> {
    fn spawn_template(&self, world: &mut World, tag: Tag) -> Entity {
        self.template.clone().spawn_with(world, tag, Live(0))
    }

    fn fits(&self, entity: EntityRef<'_>) -> bool {
        entity.satisfies::<T::Places>()
    }
}

impl dyn AnyMould {
    #[inline]
    pub fn of<T: Parts>(&mut self) -> Option<&mut Mould<T>> {
        (self as &mut dyn Any).downcast_mut()
    }
}

impl Shelf {
    pub fn new<T: Parts>(name: Arc<str>, key: u32, template: T, hooks: Hooked) -> Self {
        Self {
            name,
            key,
            settings: Settings::default(),
            stats: KeyStats::default(),
            hooks,
            idle: VecDeque::new(),
            ages: VecDeque::new(),
            parts: TypeId::of::<T>(),
            mould: Box::new(Mould { template, view: PreparedQuery::new() }),
            shapes: Vec::new(),
            home: 0,
            only_home: None,
        }
    }

    #[inline]
    pub fn holds<T: Parts>(&self) -> bool {
        self.parts == TypeId::of::<T>()
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.stats.live >= self.settings.live_limit()
    }

    /// Books a new entity, and makes room for it to be idle, so that its release allocates nothing.
    pub fn count_created(&mut self, grown: bool) {
        // The world may be a new one, at the same generation as the old.
        self.only_home = None;
        self.stats.created += 1;
        self.stats.grown += u64::from(grown);
        self.idle.reserve(self.stats.live + 1);
    }

    /// The number of the entity's present set of components, which it must keep to be reused.
    pub fn learn_shape(&mut self, world: &World, entity: Entity) -> u16 {
        let known = (0..=u16::MAX).take(self.shapes.len()).find(|&shape| self.has_shape(world, Idle { entity, shape }));
        known.unwrap_or_else(|| match (u16::try_from(self.shapes.len()), world.entity(entity)) {
            (Ok(shape), Ok(found)) => {
                self.shapes.push(found.component_types().collect());
                shape
            }
            // A wrong number costs only a rebuild.
            _ => 0,
        })
    }

    /// Whether an idle entity still has the components that it was created with, provided that it has `T`'s.
    #[inline]
    pub fn is_intact<T: Parts>(&mut self, world: &World, idle: Idle) -> bool {
        match self.only_home {
            Some((generation, only)) if generation == world.archetypes_generation() => {
                only || self.has_shape(world, idle)
            }
            _ => {
                self.survey::<T>(world);
                self.has_shape(world, idle)
            }
        }
    }

    #[cold]
    fn survey<T: Parts>(&mut self, world: &World) {
        let mut homes = world.archetypes().filter(|archetype| archetype.satisfies::<(&Tag, &Live, T::Places)>());
        let only = match (homes.next(), homes.next(), &self.shapes[..]) {
            (Some(home), None, [shape]) => home.component_types().eq(shape.iter().copied()),
            _ => false,
        };
        self.only_home = Some((world.archetypes_generation(), only));
    }

    fn has_shape(&self, world: &World, idle: Idle) -> bool {
        let (Ok(found), Some(shape)) = (world.entity(idle.entity), self.shapes.get(usize::from(idle.shape))) else {
            return false;
        };
        found.len() == shape.len() && found.component_types().zip(shape).all(|(found, &wanted)| found == wanted)
    }

    /// The addresses of the [`Live`] column in the first shape's archetype.
    ///
    /// A view doesn't say which archetype an entity is in, but the address of a component does, for free.
    pub fn home_addresses(&mut self, world: &World) -> Option<Range<*const Live>> {
        let shape = self.shapes.first()?;
        let is_home = |archetype: &hecs::Archetype| archetype.component_types().eq(shape.iter().copied());
        if !world.archetypes().nth(self.home).is_some_and(is_home) {
            self.home = world.archetypes().position(is_home)?;
        }
        Some(world.archetypes().nth(self.home)?.get::<&Live>()?.as_ptr_range())
    }

    /// Notes the age of lives that have just begun.
    #[inline]
    pub fn note_ages(&mut self, world: &mut World, taken: &[Handle]) {
        self.stats.peak = self.stats.peak.max(self.stats.live);
        if self.settings.recycles() {
            self.push_ages(world, taken);
        }
    }

    /// Ended lives are swept out only when they are half of the queue, so a release needn't find its entry.
    fn push_ages(&mut self, world: &mut World, taken: &[Handle]) {
        let room = 2 * self.stats.peak;
        if self.ages.len() + taken.len() > room {
            self.ages.retain(|&handle| is_live(world, handle));
        }
        self.ages.reserve(room.saturating_sub(self.ages.len()));
        self.ages.extend(taken);
    }

    pub fn oldest(&mut self, world: &mut World) -> Option<Handle> {
        while !is_live(world, *self.ages.front()?) {
            self.ages.pop_front();
        }
        self.ages.front().copied()
    }

    /// Despawns the longest idle entities, down to `keep`, and says how many.
    pub fn trim(&mut self, world: &mut World, keep: usize) -> usize {
        let mut despawned = 0;
        while self.idle.len() > keep
            && let Some(idle) = self.idle.pop_front()
        {
            despawned += usize::from(self.discard(world, idle.entity));
        }
        despawned
    }

    /// Despawns an entity from the idle queue, if it is still this key's.
    #[cold]
    pub fn discard(&self, world: &mut World, entity: Entity) -> bool {
        world.query_one_mut::<&Tag>(entity).is_ok_and(|tag| tag.is_idle_under(self.key))
            && world.despawn(entity).is_ok()
    }
}

/// Switches an entity on, under the next number.
#[inline(always)]
pub(super) fn begin_life(tag: &mut Tag, live: &mut Live, stats: &mut KeyStats, serial: &mut u64) {
    *serial += 1;
    stats.live += 1;
    stats.taken += 1;
    stats.reused += u64::from(tag.lives > 0);
    tag.serial = *serial;
    tag.lives = tag.lives.saturating_add(1);
    tag.note = NO_NOTE;
    tag.stage = Stage::Live;
    live.0 = 1;
}

#[inline]
pub(super) fn is_live(world: &mut World, handle: Handle) -> bool {
    world.query_one_mut::<&Tag>(handle.entity()).is_ok_and(|tag| tag.is_live(handle))
}
