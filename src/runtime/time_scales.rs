//! Each entity's time scale, kept where a loop can read it in one step, without the world.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::rc::Rc;

use hecs::Entity;

use super::owners::grown_to;
use super::{Owner, Runtime};

/// Reads objects' time scales inside a loop, from [`Runtime::time_scales`]. It borrows nothing, and is never out of date.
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
pub struct TimeScales {
    /// The list that was newest when this was made. Holding it here keeps a loop's lookup to one step.
    rates: Rates,
    table: Rc<ScaleTable>,
}

/// By entity id: how fast its scaled time runs, against the game's.
type Rates = Rc<[Cell<f32>]>;

pub(super) struct ScaleTable {
    /// A copy of the game's time scale.
    pub game: Cell<f32>,
    /// A list can't grow, so a longer one is added at the end. Those that are still held are kept up to date too.
    lists: RefCell<Vec<Rates>>,
    /// By entity id: the generation that its rate is for.
    generations: RefCell<Vec<u32>>,
}

#[inline]
fn generation(entity: Entity) -> u32 {
    (entity.to_bits().get() >> 32) as u32
}

impl ScaleTable {
    pub fn new() -> Self {
        Self { game: Cell::new(1.0), lists: RefCell::new(vec![Rates::default()]), generations: RefCell::default() }
    }

    /// Makes an entry for an entity that has just become a scope.
    pub fn insert(&self, entity: Entity) {
        let id = entity.id() as usize;
        *grown_to(&mut self.generations.borrow_mut(), id) = generation(entity);
        if id >= self.newest().len() {
            let longer = (0..=id.saturating_mul(2)).map(|id| Cell::new(self.rate(id as u32))).collect();
            let mut lists = self.lists.borrow_mut();
            lists.retain(|rates| Rc::strong_count(rates) > 1);
            lists.push(longer);
        }
        self.set_rate(entity.id(), 1.0);
    }

    #[inline]
    pub fn set_rate(&self, entity_id: u32, rate: f32) {
        self.lists.borrow().iter().filter_map(|rates| rates.get(entity_id as usize)).for_each(|entry| entry.set(rate));
    }

    fn newest(&self) -> Rates {
        self.lists.borrow().last().cloned().unwrap_or_default()
    }

    #[inline(always)]
    fn rate(&self, entity_id: u32) -> f32 {
        self.lists.borrow().last().and_then(|rates| rates.get(entity_id as usize)).map_or(1.0, Cell::get)
    }
}

impl TimeScales {
    /// What [`Runtime::time_scale_of`] gives for a live object or an entity: 0 if it is paused.
    #[inline(always)]
    pub fn of(&self, owner: impl Into<Owner>) -> f32 {
        let rate = match owner.into() {
            // A rate is reset when the pool makes an entity, so it can't be an earlier generation's.
            Owner::Object(handle) => self.rate(handle.entity_id()),
            Owner::Entity(entity) => match self.table.generations.borrow().get(entity.id() as usize) {
                Some(&listed) if listed == generation(entity) => self.rate(entity.id()),
                _ => 1.0,
            },
        };
        rate * self.table.game.get()
    }

    #[inline(always)]
    fn rate(&self, entity_id: u32) -> f32 {
        let Some(rate) = self.rates.get(entity_id as usize) else {
            std::hint::cold_path();
            return self.table.rate(entity_id);
        };
        rate.get()
    }
}

impl fmt::Debug for TimeScales {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TimeScales").finish_non_exhaustive()
    }
}

impl<S> Runtime<S> {
    /// For a system to read each object's time scale, so that a stun or a slow affects movement too.
    #[inline]
    pub fn time_scales(&self) -> TimeScales {
        let table = &self.inner().owners.time_scales;
        TimeScales { rates: table.newest(), table: table.clone() }
    }
}
