//! Each entity's time scale, kept where a loop can read it in one step, without the world.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::rc::Rc;

use hecs::Entity;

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
    scales: Scales,
    table: Rc<ScaleTable>,
}

/// By entity id: its rate times the game's time scale.
type Scales = Rc<[Cell<f32>]>;

pub(super) struct ScaleTable {
    /// A copy of the game's time scale.
    game: Cell<f32>,
    /// By entity id: the generation that it is for, and how fast its scaled time runs against the game's.
    rates: RefCell<Vec<(u32, f32)>>,
    /// Worked out from the two above. A list can't grow, so a longer one is added at the end, and those that are still
    /// held are kept up to date too.
    lists: RefCell<Vec<Scales>>,
}

/// The entry of an id that has had no scope. No entity's generation is 0.
const NO_SCOPE: (u32, f32) = (0, 1.0);

#[inline]
fn generation(entity: Entity) -> u32 {
    (entity.to_bits().get() >> 32) as u32
}

impl ScaleTable {
    pub fn new() -> Self {
        Self { game: Cell::new(1.0), rates: RefCell::default(), lists: RefCell::new(vec![Scales::default()]) }
    }

    /// Makes an entry for an entity that has just become a scope.
    pub fn insert(&self, entity: Entity) {
        let (mut rates, id) = (self.rates.borrow_mut(), entity.id() as usize);
        if id >= rates.len() {
            rates.resize(id + id / 2 + 1, NO_SCOPE);
            let mut lists = self.lists.borrow_mut();
            lists.retain(|scales| Rc::strong_count(scales) > 1);
            lists.push(rates.iter().map(|(_, rate)| Cell::new(rate * self.game.get())).collect());
        }
        rates[id].0 = generation(entity);
        drop(rates);
        self.set_rate(entity.id(), 1.0);
    }

    #[inline]
    pub fn set_rate(&self, entity_id: u32, rate: f32) {
        self.rates.borrow_mut()[entity_id as usize].1 = rate;
        for scale in self.lists.borrow().iter().filter_map(|scales| scales.get(entity_id as usize)) {
            scale.set(rate * self.game.get());
        }
    }

    pub fn set_game_scale(&self, game: f32) {
        if self.game.replace(game) != game {
            for scales in &*self.lists.borrow() {
                scales.iter().zip(&*self.rates.borrow()).for_each(|(scale, (_, rate))| scale.set(rate * game));
            }
        }
    }

    #[inline(always)]
    fn entry(&self, entity_id: u32) -> (u32, f32) {
        self.rates.borrow().get(entity_id as usize).copied().unwrap_or(NO_SCOPE)
    }
}

impl TimeScales {
    /// What [`Runtime::time_scale_of`] gives for a live object or an entity: 0 if it is paused.
    #[inline(always)]
    pub fn of(&self, owner: impl Into<Owner>) -> f32 {
        let rate = match owner.into() {
            // A rate is reset when the pool makes an entity, so it can't be an earlier generation's.
            Owner::Object(handle) => {
                if let Some(scale) = self.scales.get(handle.entity_id() as usize) {
                    return scale.get();
                }
                std::hint::cold_path();
                self.table.entry(handle.entity_id()).1
            }
            Owner::Entity(entity) => match self.table.entry(entity.id()) {
                (listed, rate) if listed == generation(entity) => rate,
                _ => 1.0,
            },
        };
        rate * self.table.game.get()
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
        TimeScales {
            scales: table.lists.borrow().last().expect("there is always a list").clone(),
            table: table.clone(),
        }
    }
}
