//! What an attempt has earned. The HUD, the card in the field, the results and the saved file all read this.

use super::content::Start;
use super::sim::{AttackResult, Medal, Sim};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Earnings {
    pub score: u64,
    /// Why the score doesn't count: for a top ten or, in a practice, for medals.
    pub aid: Option<Aid>,
    /// The part of the score that can be a best score. With an aid, it is what came before the aid.
    pub counted: u64,
    /// One for each of `Sim::attacks`.
    pub attacks: Vec<AttackEarnings>,
    /// In a practice that has been won: a clear, or why it is none.
    pub clear: Option<Result<(), Aid>>,
}

/// The score of a run from `start`. That of one attack is the one that its medal goes by, which leaves out the points
/// for the boss itself.
pub fn score_of(start: Start, sim: &Sim) -> u64 {
    match start {
        Start::Attack(_) => sim.attacks().last().map_or(0, |attack| attack.score),
        _ => sim.tally().score,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AttackEarnings {
    pub result: AttackResult,
    /// Why its medal and its score aren't kept.
    pub aid: Option<Aid>,
    /// Whether it beat the medal that the player had.
    pub is_new_medal: bool,
    pub is_new_best: bool,
}

impl AttackEarnings {
    /// The medal that is kept.
    pub fn medal(&self) -> Medal {
        if self.aid.is_some() { Medal::None } else { self.result.medal() }
    }
}

/// Why something doesn't count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Bot,
    InputsFile,
    Invincible,
    LaterStart,
    Continued,
    TimeAltered,
    Pools,
    Rewound,
    Slowed,
    ShotLevel,
    /// Its attacks are sped up, so the medals' targets don't apply.
    Riptide,
}

impl Aid {
    pub fn name(self) -> &'static str {
        match self {
            Self::Bot => "bot",
            Self::InputsFile => "inputs-file",
            Self::Invincible => "invincible",
            Self::LaterStart => "later-start",
            Self::Continued => "continued",
            Self::TimeAltered => "time-altered",
            Self::Pools => "pools",
            Self::Rewound => "rewound",
            Self::Slowed => "slowed",
            Self::ShotLevel => "shot-level",
            Self::Riptide => "riptide",
        }
    }
}
