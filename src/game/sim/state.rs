//! Everything about a run that is not a pooled object or a coroutine.

use super::cascade::Cascades;
use super::enemies::Target;
use super::script::Fight;
use super::*;
use crate::Handle;
use glam::Vec2;
use std::rc::Rc;

/// Keeps the decoration's random numbers apart from the game's.
const DECORATION_STREAM: u64 = 0x9e37_79b9_7f4a_7c15;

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

/// The state that the runtime lends to systems and scripts. Read it through [`Sim`].
pub struct State {
    pub(super) setup: Setup,
    pub(super) now: u32,
    /// Ticks for which time still stands frozen.
    pub(super) freeze: u32,
    pub(super) outcome: Outcome,
    pub(super) dice: Rc<Dice>,
    pub(super) decoration_dice: Dice,
    pub(super) water: Water,
    pub(super) player: Player,
    pub(super) tally: Tally,
    pub(super) cascades: Cascades,
    pub(super) fight: Option<Fight>,
    pub(super) prompt: Option<Prompt>,
    pub(super) warnings: Vec<Warning>,
    pub(super) events: Vec<Event>,
    /// The endless mode's level.
    pub(super) tide: Option<u32>,
    /// The aquarium's bubbles a second.
    pub(super) vent_rate: f32,
    /// This tick's enemies that can be shot or can hurt, oldest first.
    pub(super) targets: Vec<Target>,
    /// A loop's list of the objects to deal with afterwards. Kept for its capacity.
    pub(super) marked: Vec<Marked>,
    last_serial: Serial,
}

/// An object that a loop has picked out.
#[derive(Clone, Copy)]
pub(super) struct Marked {
    pub serial: Serial,
    pub handle: Handle,
    pub pos: Vec2,
}

impl State {
    pub(super) fn new(setup: Setup) -> Self {
        Self {
            now: 0,
            freeze: 0,
            outcome: Outcome::Running,
            dice: Rc::new(Dice::new(setup.seed)),
            decoration_dice: Dice::new(setup.seed ^ DECORATION_STREAM),
            water: Water::of(setup.place),
            player: Player::new(setup.shot_level),
            tally: Tally::default(),
            cascades: Cascades::default(),
            fight: None,
            prompt: None,
            warnings: Vec::new(),
            events: Vec::new(),
            tide: None,
            vent_rate: super::bubbles::VENT_RATE,
            targets: Vec::new(),
            marked: Vec::new(),
            last_serial: 0,
            setup,
        }
    }

    pub(super) fn next_serial(&mut self) -> Serial {
        self.last_serial += 1;
        self.last_serial
    }

    #[inline(always)]
    pub(super) fn mark(&mut self, serial: Serial, handle: Handle, pos: Vec2) {
        self.marked.push(Marked { serial, handle, pos });
    }
}

/// Deals with the marked objects, oldest first, and clears the marks.
pub(super) fn for_each_marked(game: &mut Game, mut deal: impl FnMut(&mut Game, Marked)) {
    let mut marked = std::mem::take(&mut game.state_mut().marked);
    marked.sort_unstable_by_key(|object| object.serial);
    marked.drain(..).for_each(|object| deal(game, object));
    game.state_mut().marked = marked;
}
