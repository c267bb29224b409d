//! How the player did in one attack, and the medal that it earns.

use super::field::Place;

/// The chain that gold asks for, beside its score.
pub const GOLD_CHAIN: u32 = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    #[default]
    None,
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::None, Self::Bronze, Self::Silver, Self::Gold];

    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
        }
    }
}

/// The scores that one attack asks for on one difficulty. Bronze is for beating it, and gold also takes a
/// chain of [`GOLD_CHAIN`] and no hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MedalTargets {
    pub silver: u64,
    pub gold: u64,
}

impl MedalTargets {
    pub fn with_gold_at(gold: u64) -> Self {
        Self { silver: gold / 2, gold }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttackOutcome {
    Beaten,
    TimedOut,
    /// It is under way, or the run ended in it.
    Unfinished,
}

impl AttackOutcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Beaten => "beaten",
            Self::TimedOut => "timed-out",
            Self::Unfinished => "unfinished",
        }
    }
}

/// Kept up to date from the attack's first tick until it is scored, shortly after its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttackResult {
    pub place: Place,
    /// Its name within its stage.
    pub name: &'static str,
    pub targets: MedalTargets,
    pub outcome: AttackOutcome,
    /// How long the attack lasted.
    pub ticks: u32,
    /// Everything scored during it, and its bonuses.
    pub score: u64,
    pub speed_bonus: u64,
    pub unhit_bonus: u64,
    pub hits: u32,
    pub best_chain: u32,
    /// The bubbles of its cascades, and those of them that were caught.
    pub bubbles: u32,
    pub bubbles_caught: u32,
}

impl AttackResult {
    /// As `--start` takes it.
    pub fn start_name(&self) -> String {
        format!("{}/{}", self.place.name(), self.name)
    }

    pub fn medal(&self) -> Medal {
        let flawless = self.hits == 0 && self.best_chain >= GOLD_CHAIN;
        match self.outcome {
            AttackOutcome::Beaten if self.score >= self.targets.gold && flawless => Medal::Gold,
            AttackOutcome::Beaten if self.score >= self.targets.silver => Medal::Silver,
            AttackOutcome::Beaten => Medal::Bronze,
            AttackOutcome::TimedOut | AttackOutcome::Unfinished => Medal::None,
        }
    }
}
