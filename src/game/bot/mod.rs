//! Bots, for tests, balance and the title screen.
//!
//! A bot decides from an `Observation`, which holds only what is on screen, and gives the same
//! [`Input`] as a person.

mod dodging;
mod expert;
mod goal;
mod novice;
mod observation;

use super::sim::{Claw, Input, Sim};
use expert::Expert;
pub use expert::{PlayStyle, Snapping};
use novice::{Novice, Reflexes};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BotKind {
    /// Gives no input.
    Idle,
    /// Slower than the novice, doesn't allow for its own delay, and learns the snap from the lesson.
    Newcomer,
    /// Has a person's limits: a quarter of a second to react, imprecise steering and late snaps.
    Novice,
    Expert,
}

impl BotKind {
    pub const ALL: [Self; 4] = [Self::Idle, Self::Newcomer, Self::Novice, Self::Expert];

    pub fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Newcomer => "newcomer",
            Self::Novice => "novice",
            Self::Expert => "expert",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

pub struct Bot(Policy);

enum Policy {
    Idle,
    Novice(Box<Novice>),
    Expert(Box<Expert>),
}

impl Bot {
    /// The seed is for the slow bots' errors.
    pub fn new(kind: BotKind, seed: u64, claw: &'static Claw) -> Self {
        match kind {
            BotKind::Idle => Self(Policy::Idle),
            BotKind::Newcomer => Self(Policy::Novice(Box::new(Novice::new(Reflexes::NEWCOMER, seed, claw)))),
            BotKind::Novice => Self(Policy::Novice(Box::new(Novice::new(Reflexes::NOVICE, seed, claw)))),
            BotKind::Expert => Self::expert_with(PlayStyle::BOLD, claw),
        }
    }

    /// The expert playing another way, to measure what that way earns.
    pub fn expert_with(style: PlayStyle, claw: &'static Claw) -> Self {
        Self(Policy::Expert(Box::new(Expert::new(style, claw))))
    }

    /// The input for the next tick.
    pub fn play(&mut self, sim: &Sim) -> Input {
        match &mut self.0 {
            Policy::Idle => Input::default(),
            Policy::Novice(novice) => novice.play(sim),
            Policy::Expert(expert) => expert.play(sim),
        }
    }
}
