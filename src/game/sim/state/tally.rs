//! A run's score and other counts.

use super::cascade::FIRST_CHAIN;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    pub score: u64,
    /// The part of the score that came from bubbles, before any speed bonus.
    pub bubble_score: u64,
    pub hits: u32,
    pub grazes: u32,
    pub snaps: u32,
    pub best_chain: u32,
    /// Of every kind.
    pub bubbles_caught: u32,
    /// The bubbles that cascades made, and those of them that were caught.
    pub cascade_bubbles: u32,
    pub cascade_bubbles_caught: u32,
    pub(crate) extra_lives: u32,
    /// A lesson is being repeated, so nothing scores until it is learnt.
    pub(crate) repeating_lesson: bool,
}

impl Tally {
    /// Returns the points that counted.
    pub(crate) fn add(&mut self, points: u64) -> u64 {
        let points = if self.repeating_lesson && self.best_chain < FIRST_CHAIN { 0 } else { points };
        self.score = self.score.saturating_add(points);
        points
    }

    pub(crate) fn add_for_bubbles(&mut self, points: u64) {
        let points = self.add(points);
        self.bubble_score = self.bubble_score.saturating_add(points);
    }
}
