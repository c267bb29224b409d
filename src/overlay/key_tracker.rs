//! Tracks one pool key over time: its counters, recent live counts and rate of takes.

use std::collections::VecDeque;

use super::slot_strip::SlotStrip;
use crate::{KeyInfo, KeyStats, Settings};

/// History is kept in this many time buckets, ten seconds in all.
pub const BUCKETS: usize = 40;
const BUCKET_SECONDS: f64 = 0.25;
/// The rate of takes is averaged over this many buckets.
const RATE_BUCKETS: usize = 12;
/// A key is near its cap from the first of these fractions of it, until it falls below the second. With one, the warning
/// would flicker.
const NEAR_CAP: [f64; 2] = [0.9, 0.7];

#[derive(Clone, Copy)]
pub struct Bucket {
    number: u64,
    pub peak_live: usize,
    /// The runtime's time and the key's total takes at the start of the bucket.
    began: (f64, u64),
}

pub struct KeyTracker {
    pub name: String,
    pub settings: Settings,
    pub stats: KeyStats,
    /// The counters when the settings last changed. Warnings count only what has happened since.
    pub before: KeyStats,
    /// Oldest first.
    pub history: VecDeque<Bucket>,
    pub takes_per_second: f32,
    pub is_near_cap: bool,
    pub strip: SlotStrip,
}

impl KeyTracker {
    pub fn new(key: &KeyInfo) -> Self {
        Self {
            name: key.name.to_owned(),
            settings: key.settings,
            stats: key.stats,
            before: KeyStats::default(),
            history: VecDeque::with_capacity(BUCKETS + 1),
            takes_per_second: 0.0,
            is_near_cap: false,
            strip: SlotStrip::default(),
        }
    }

    pub fn observe(&mut self, key: &KeyInfo, time: f64) {
        // A count that has gone down belongs to another runtime.
        if key.name != self.name || key.stats.taken < self.stats.taken || key.stats.created < self.stats.created {
            *self = Self::new(key);
        }
        if key.settings != self.settings {
            (self.before, self.settings, self.is_near_cap) = (self.stats, key.settings, false);
        }
        self.stats = key.stats;
        let (live, fraction) = (key.stats.live as f64, NEAR_CAP[usize::from(self.is_near_cap)]);
        self.is_near_cap = live > 0.0 && key.settings.max_live.is_some_and(|cap| live >= cap as f64 * fraction);

        let number = (time / BUCKET_SECONDS) as u64;
        if self.history.back().is_some_and(|last| number.wrapping_sub(last.number) > BUCKETS as u64) {
            self.history.clear();
        }
        let new = Bucket { number, peak_live: key.stats.live, began: (time, key.stats.taken) };
        match self.history.back_mut() {
            Some(last) if last.number == number => last.peak_live = last.peak_live.max(new.peak_live),
            Some(&mut last) => {
                self.history.extend((last.number + 1..=number).map(|number| Bucket { number, ..new }));
                self.history.drain(..self.history.len().saturating_sub(BUCKETS));
                let (then, taken) = self.history[self.history.len().saturating_sub(RATE_BUCKETS + 1)].began;
                let seconds = (time - then).max(BUCKET_SECONDS);
                self.takes_per_second = ((key.stats.taken - taken) as f64 / seconds) as f32;
            }
            None => self.history.push_back(new),
        }
    }

    /// Clears the history, which would be wrong after a gap in observation.
    pub fn clear_history(&mut self) {
        self.history.clear();
        (self.takes_per_second, self.strip) = (0.0, SlotStrip::default());
    }

    /// The most that were live in the last ten seconds.
    pub fn recent_peak(&self) -> usize {
        self.history.iter().map(|bucket| bucket.peak_live).max().unwrap_or(0)
    }
}
