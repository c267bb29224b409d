//! Bots, for tests, balance and the title screen.
//!
//! A bot decides from an `Observation`, which holds only what is on screen, and gives the same
//! [`Input`] as a person. Its sums are of whole numbers, so the order of the pool's slots can't sway it.

mod dodging;
mod expert;
mod goal;
mod novice;
mod observation;

use super::sim::{Input, Sim};
use expert::Expert;
pub use expert::PlayStyle;
use novice::Novice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BotKind {
    /// Gives no input.
    Idle,
    /// Has a person's limits: a quarter of a second to react, imprecise steering and late snaps.
    Novice,
    Expert,
}

impl BotKind {
    pub const ALL: [Self; 3] = [Self::Idle, Self::Novice, Self::Expert];

    pub fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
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
    /// The seed is for the novice's errors.
    pub fn new(kind: BotKind, seed: u64) -> Self {
        match kind {
            BotKind::Idle => Self(Policy::Idle),
            BotKind::Novice => Self(Policy::Novice(Box::new(Novice::new(seed)))),
            BotKind::Expert => Self::expert_with(PlayStyle::BOLD),
        }
    }

    /// The expert playing another way, to measure what that way earns.
    pub fn expert_with(style: PlayStyle) -> Self {
        Self(Policy::Expert(Box::new(Expert::new(style))))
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
