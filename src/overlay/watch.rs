//! What has been seen of one key lately.

use std::collections::VecDeque;

use super::strip::Strip;
use crate::{KeyInfo, KeyStats, Settings};

/// History is kept in this many spells, ten seconds in all.
pub const SPELLS: usize = 40;
const SPELL_SECONDS: f64 = 0.25;
/// The rate of takes is averaged over this many spells.
const RATE_SPELLS: usize = 12;

#[derive(Clone, Copy)]
pub struct Spell {
    number: u64,
    pub most_live: usize,
    /// The runtime's time and the key's takes when it was first seen.
    began: (f64, u64),
}

pub struct Watch {
    pub name: String,
    pub settings: Settings,
    pub stats: KeyStats,
    /// The counts when the settings last changed: what came before says nothing of these ones.
    pub before: KeyStats,
    /// Oldest first.
    pub history: VecDeque<Spell>,
    pub takes_per_second: f32,
    pub strip: Strip,
}

impl Watch {
    pub fn new(key: &KeyInfo) -> Self {
        Self {
            name: key.name.to_owned(),
            settings: key.settings,
            stats: key.stats,
            before: KeyStats::default(),
            history: VecDeque::with_capacity(SPELLS + 1),
            takes_per_second: 0.0,
            strip: Strip::default(),
        }
    }

    pub fn observe(&mut self, key: &KeyInfo, time: f64) {
        // A count that has gone down belongs to another runtime.
        if key.name != self.name || key.stats.taken < self.stats.taken || key.stats.created < self.stats.created {
            *self = Self::new(key);
        }
        if key.settings != self.settings {
            (self.before, self.settings) = (self.stats, key.settings);
        }
        self.stats = key.stats;

        let number = (time / SPELL_SECONDS) as u64;
        if self.history.back().is_some_and(|last| number.wrapping_sub(last.number) > SPELLS as u64) {
            self.history.clear();
        }
        let new = Spell { number, most_live: key.stats.live, began: (time, key.stats.taken) };
        match self.history.back_mut() {
            Some(last) if last.number == number => last.most_live = last.most_live.max(new.most_live),
            Some(&mut last) => {
                self.history.extend((last.number + 1..=number).map(|number| Spell { number, ..new }));
                self.history.drain(..self.history.len().saturating_sub(SPELLS));
                let (then, taken) = self.history[self.history.len().saturating_sub(RATE_SPELLS + 1)].began;
                let seconds = (time - then).max(SPELL_SECONDS);
                self.takes_per_second = ((key.stats.taken - taken) as f64 / seconds) as f32;
            }
            None => self.history.push_back(new),
        }
    }

    /// Forgets the history, which a gap in watching would falsify.
    pub fn interrupt(&mut self) {
        self.history.clear();
        (self.takes_per_second, self.strip) = (0.0, Strip::default());
    }

    /// The most that were live in the last ten seconds.
    pub fn recent_peak(&self) -> usize {
        self.history.iter().map(|spell| spell.most_live).max().unwrap_or(0)
    }
}
