//! A run's score and other counts.

/// The scores that give the first extra lives.
const EXTRA_LIVES: [u64; 3] = [1_000_000, 3_000_000, 6_000_000];
/// The score between later ones.
const LATER_LIVES: u64 = 12_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    pub score: u64,
    /// The part of the score that came from bubbles.
    pub bubble_score: u64,
    pub hits: u32,
    pub grazes: u32,
    pub snaps: u32,
    pub best_chain: u32,
    pub bubbles_caught: u32,
    pub attacks_beaten: u32,
    pub attacks_timed_out: u32,
    pub(crate) extra_lives: u32,
}

impl Tally {
    pub(crate) fn add(&mut self, points: u64) {
        self.score = self.score.saturating_add(points);
    }

    pub(crate) fn add_for_bubbles(&mut self, points: u64) {
        self.add(points);
        self.bubble_score = self.bubble_score.saturating_add(points);
    }

    /// The score that gives the next extra life.
    pub fn next_life(&self) -> u64 {
        let later = || LATER_LIVES * (u64::from(self.extra_lives) + 2 - EXTRA_LIVES.len() as u64);
        EXTRA_LIVES.get(self.extra_lives as usize).copied().unwrap_or_else(later)
    }
}
