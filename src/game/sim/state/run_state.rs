//! Everything about a run that is not a pooled object or a coroutine.

use super::attack_result::AttackResult;
use super::cascade::Cascades;
use super::cues::{Prompt, Warning};
use super::event::Event;
use super::field::Water;
use super::fight::Fight;
use super::objects::{Hue, Motion, Serial, Shape, Target};
use super::player::Player;
use super::rng::Rng;
use super::setup::Setup;
use super::tally::Tally;
use super::twist::Twist;
use crate::{Handle, Runtime};
use glam::Vec2;
use std::rc::Rc;

/// Keeps the decoration's random numbers apart from the game's.
const DECORATION_STREAM: u64 = 0x9e37_79b9_7f4a_7c15;

/// How much faster everything is with each tide of Riptide.
const TIDE_STEP: f32 = 0.16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Running,
    Won,
    Lost,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Running => "running",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

pub(crate) type Game = Runtime<State>;

/// The state that the runtime lends to systems and scripts. Read it through [`Sim`](crate::game::sim::Sim).
pub struct State {
    pub(crate) setup: Setup,
    pub(crate) now: u32,
    /// Ticks left of hit-stop, during which nothing moves.
    pub(crate) hit_stop: u32,
    pub(crate) outcome: Outcome,
    pub(crate) rng: Rc<Rng>,
    pub(crate) decoration_rng: Rng,
    pub(crate) water: Water,
    pub(crate) player: Player,
    pub(crate) tally: Tally,
    pub(crate) cascades: Cascades,
    pub(crate) fight: Option<Fight>,
    pub(crate) attacks: Vec<AttackResult>,
    /// The last boss met swam off unbeaten.
    pub(crate) boss_escaped: bool,
    pub(crate) postponed: Vec<Postponed>,
    pub(crate) prompt: Option<Prompt>,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) events: Vec<Event>,
    /// Riptide's level.
    pub(crate) tide: Option<u32>,
    pub(crate) twist: &'static Twist,
    /// This tick's enemies that can be shot or can hurt, oldest first.
    pub(crate) targets: Vec<Target>,
    /// Objects that a loop has left for [`for_each_deferred`]. Kept for its capacity.
    pub(crate) deferred: Vec<Deferred>,
    last_serial: Serial,
}

/// A bullet as a script asks for it.
#[derive(Clone, Copy)]
pub(crate) struct Launch {
    pub at: Vec2,
    pub motion: Motion,
    pub shape: Shape,
    pub hue: Hue,
}

/// Starts a bullet's script.
pub(crate) type OnFired = Box<dyn FnOnce(&mut Game, Handle)>;

/// A bullet that would have come too suddenly. A warning stands in its place until it is due.
pub(crate) struct Postponed {
    pub launch: Launch,
    pub due: u32,
    pub on_fired: Option<OnFired>,
}

/// An object that a loop wants handled after it.
#[derive(Clone, Copy)]
pub(crate) struct Deferred {
    pub serial: Serial,
    pub handle: Handle,
    pub pos: Vec2,
}

impl State {
    pub(crate) fn new(setup: Setup) -> Self {
        Self {
            now: 0,
            hit_stop: 0,
            outcome: Outcome::Running,
            rng: Rc::new(Rng::new(setup.seed)),
            decoration_rng: Rng::new(setup.seed ^ DECORATION_STREAM),
            water: Water::of(setup.place),
            player: Player::new(setup.shot_level, setup.difficulty.pick(5, 3, 3)),
            tally: Tally::default(),
            cascades: Cascades::default(),
            fight: None,
            attacks: Vec::new(),
            boss_escaped: false,
            postponed: Vec::new(),
            prompt: None,
            warnings: Vec::new(),
            events: Vec::new(),
            tide: None,
            twist: &Twist::NONE,
            targets: Vec::new(),
            deferred: Vec::new(),
            last_serial: 0,
            setup,
        }
    }

    /// How much faster than written everything goes: 1, but for Riptide.
    pub(crate) fn tempo(&self) -> f32 {
        1.0 + self.tide.map_or(0.0, |level| (level - 1) as f32 * TIDE_STEP)
    }

    pub(crate) fn in_finale(&self) -> bool {
        let attack = self.fight.as_ref().and_then(|fight| fight.attack);
        attack.is_some_and(|attack| attack.info.finale && attack.ended.is_none())
    }

    pub(crate) fn lure_is_lit(&self) -> bool {
        self.in_finale() && self.fight.as_ref().and_then(|fight| fight.attack).is_some_and(|attack| attack.lure_lit)
    }

    pub(crate) fn next_serial(&mut self) -> Serial {
        self.last_serial += 1;
        self.last_serial
    }

    #[inline(always)]
    pub(crate) fn defer(&mut self, serial: Serial, handle: Handle, pos: Vec2) {
        self.deferred.push(Deferred { serial, handle, pos });
    }
}

/// Handles the deferred objects, oldest first.
pub(crate) fn for_each_deferred(game: &mut Game, mut handle: impl FnMut(&mut Game, Deferred)) {
    let mut deferred = std::mem::take(&mut game.state_mut().deferred);
    deferred.sort_unstable_by_key(|object| object.serial);
    deferred.drain(..).for_each(|object| handle(game, object));
    game.state_mut().deferred = deferred;
}
