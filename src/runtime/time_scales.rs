//! Each entity's time scale, kept where a loop can read it without the world.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use hecs::Entity;

use super::owners::grown_to;
use crate::AsObject;
use crate::pool::LostList;

/// Reads objects' time scales inside a loop, from [`Runtime::time_scales`](crate::Runtime::time_scales). It borrows
/// nothing, and is never out of date.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct X(f32); const CRAB: Key<(X,)> = Key::new("crab");
/// # let (mut game, dt) = (Runtime::new(()), 1.0);
/// let crab = game.take(CRAB, (X(0.0),))?;
/// game.set_time_scale_of(crab, 0.5);
/// let scales = game.time_scales();
/// game.each_mut::<&mut X>(|_, crab, x| x.0 += 40.0 * dt * scales.of(crab));
/// assert_eq!(game.get::<X>(crab).unwrap().0, 20.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct TimeScales(Rc<Table>);

struct Table {
    /// A copy of the game's time scale.
    game: Cell<f32>,
    /// By entity id.
    entries: RefCell<Vec<Entry>>,
    lost_objects: Arc<LostList>,
    lost_entities: Arc<LostList>,
}

#[derive(Clone, Copy)]
struct Entry {
    entity: Entity,
    /// How fast its scaled time runs, against the game's.
    rate: f32,
    pooled: bool,
    /// What it is listed by if it is despawned. After `World::clear`, a new entity can be equal to `entity`.
    serial: u64,
}

impl Default for Entry {
    fn default() -> Self {
        Self { entity: Entity::DANGLING, rate: 1.0, pooled: false, serial: 0 }
    }
}

impl TimeScales {
    /// What [`Runtime::time_scale_of`](crate::Runtime::time_scale_of) gives for an object or entity: 0 if it is paused.
    #[inline]
    pub fn of(&self, object: impl AsObject) -> f32 {
        let (table, entity) = (&*self.0, object.to_entity());
        let entries = table.entries.borrow();
        let entry = entries.get(entity.id() as usize).filter(|entry| {
            let lost = if entry.pooled { &table.lost_objects } else { &table.lost_entities };
            entry.entity == entity && !lost.contains(entry.serial)
        });
        entry.map_or(1.0, |entry| entry.rate) * table.game.get()
    }

    pub(super) fn new(lost_objects: Arc<LostList>, lost_entities: Arc<LostList>) -> Self {
        Self(Rc::new(Table { game: Cell::new(1.0), entries: RefCell::default(), lost_objects, lost_entities }))
    }

    pub(super) fn insert(&self, entity: Entity, pooled: bool, serial: u64) {
        *grown_to(&mut self.0.entries.borrow_mut(), entity.id() as usize) = Entry { entity, rate: 1.0, pooled, serial };
    }

    pub(super) fn set_rate(&self, entity_id: u32, rate: f32) {
        self.0.entries.borrow_mut()[entity_id as usize].rate = rate;
    }

    pub(super) fn set_game_scale(&self, scale: f32) {
        self.0.game.set(scale);
    }
}

impl fmt::Debug for TimeScales {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TimeScales").finish_non_exhaustive()
    }
}
