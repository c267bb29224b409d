//! The statistics that the overlay collects from a runtime and from the game that hosts it.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::coroutine_tree::CoroutineTree;
use super::key_tracker::KeyTracker;
use super::scope_counts::ScopeCounts;
use super::source::Source;
use super::warnings;
use super::words::Words;
use crate::CoroutineStats;

/// How many frames the frame-time graph shows.
pub const GRAPH_FRAMES: usize = 120;
/// The latest tick's weight in the moving average of resumes.
const RESUMES_WEIGHT: f32 = 1.0 / 30.0;
/// With at most this many entities, every visible slot strip is updated on every frame.
const MAX_ENTITIES_FOR_ALL_STRIPS: u32 = 12_000;
/// The game's oldest warnings are dropped beyond this many.
const MAX_HOST_WARNINGS: usize = 32;
/// Keys are listed by the power of this that their recent peak reaches, so that their rows seldom change places.
const BUSYNESS_STEP: usize = 8;

#[derive(Default)]
pub struct Stats {
    /// In the pool's order.
    pub keys: Vec<KeyTracker>,
    /// Indices into `keys`, in the order that they are listed.
    pub order: Vec<usize>,
    /// The second of game time in which `order` was last sorted.
    sorted_at: u64,
    pub tree: CoroutineTree,
    pub scopes: ScopeCounts,
    pub coroutines: CoroutineStats,
    /// A moving average, since the count of one tick flickers too fast to read.
    pub resumes_per_tick: f32,
    pub tick: u64,
    pub entities: u32,
    /// Seconds of simulation and of drawing, oldest first.
    pub frames: VecDeque<[f32; 2]>,
    /// Whether the game times simulation and drawing separately. If not, whole frames count as drawing.
    pub frames_are_split: bool,
    pub caption: String,
    pub warnings: Vec<String>,
    host_warnings: VecDeque<String>,
    /// Which of the visible strips was updated last.
    last_strip: usize,
}

impl Stats {
    pub fn observe(&mut self, source: &impl Source) {
        if source.frame() != self.tick {
            let weight = if self.keys.is_empty() { 1.0 } else { RESUMES_WEIGHT };
            self.resumes_per_tick += (source.coroutine_stats().resumed as f32 - self.resumes_per_tick) * weight;
        }
        self.keys.truncate(source.pool().keys().len());
        for (index, key) in source.pool().keys().enumerate() {
            if index == self.keys.len() {
                self.keys.push(KeyTracker::new(&key));
            }
            self.keys[index].observe(&key, source.time());
        }
        (self.coroutines, self.tick, self.entities) = (source.coroutine_stats(), source.frame(), source.world().len());
        if self.order.len() != self.keys.len() {
            (self.order, self.sorted_at) = (Vec::from_iter(0..self.keys.len()), u64::MAX);
        }
    }

    /// Sorts the list of keys, at most once a second.
    pub fn put_busy_keys_first(&mut self, time: f64) {
        if std::mem::replace(&mut self.sorted_at, time as u64) != time as u64 {
            self.order.sort_by_cached_key(|&index| Reverse(self.keys[index].recent_peak().checked_ilog(BUSYNESS_STEP)));
        }
    }

    /// The keys in the order that they are listed.
    pub fn listed(&self) -> impl Iterator<Item = &KeyTracker> + Clone {
        self.order.iter().map(|&index| &self.keys[index])
    }

    /// Where the key with this name is listed.
    pub fn row_of(&self, name: Option<&str>) -> Option<usize> {
        name.and_then(|name| self.listed().position(|key| key.name == name))
    }

    /// Updates the slot strips of the visible keys: all of them, or one per frame in a large world.
    pub fn update_strips(&mut self, source: &impl Source, in_view: &[usize], cells: usize) {
        let to_update = if self.entities <= MAX_ENTITIES_FOR_ALL_STRIPS || in_view.is_empty() {
            in_view
        } else {
            self.last_strip = (self.last_strip + 1) % in_view.len();
            &in_view[self.last_strip..=self.last_strip]
        };
        for &index in to_update {
            let key = &mut self.keys[index];
            key.strip.update(source, &key.name, key.stats.live + key.stats.idle, cells);
        }
    }

    pub fn gather_warnings(&mut self, source: &impl Source, words: Words) {
        self.warnings.clear();
        self.warnings.extend(self.host_warnings.iter().rev().cloned());
        self.keys.iter().for_each(|key| warnings::add_for_key(key, words, &mut self.warnings));
        let english =
            ["{count} release was given another pool’s handle.", "{count} releases were given another pool’s handle."];
        let foreign = source.pool().foreign_releases();
        self.warnings.extend((foreign > 0).then(|| words.plural("overlay-foreign", english, foreign).to_string()));
    }

    pub fn warn(&mut self, warning: &str) {
        self.host_warnings.retain(|known| known != warning);
        self.host_warnings.drain(..self.host_warnings.len().saturating_sub(MAX_HOST_WARNINGS - 1));
        self.host_warnings.push_back(warning.to_owned());
    }

    pub fn add_frame(&mut self, seconds: [f32; 2]) {
        self.frames.drain(..self.frames.len().saturating_sub(GRAPH_FRAMES - 1));
        self.frames.push_back(seconds.map(|seconds| if seconds.is_finite() { seconds.max(0.0) } else { 0.0 }));
    }

    /// The mean of each part of a frame, in milliseconds. Averaging makes up for a browser's coarse clock.
    pub fn mean_frame(&self) -> [f32; 2] {
        let sum = |part: usize| self.frames.iter().map(|frame| frame[part]).sum::<f32>();
        [0, 1].map(|part| 1000.0 * sum(part) / self.frames.len().max(1) as f32)
    }

    /// Makes the next layout read every scope and coroutine at once.
    pub fn restart_scans(&mut self) {
        self.tree.invalidate();
        self.scopes.invalidate();
    }

    /// Clears the time series, which would be wrong after a gap in observation.
    pub fn clear_history(&mut self) {
        self.keys.iter_mut().for_each(KeyTracker::clear_history);
        self.frames.clear();
        self.restart_scans();
    }

    /// Clears everything that was collected from the runtime.
    pub fn clear(&mut self) {
        self.keys.clear();
        self.order.clear();
        self.host_warnings.clear();
        self.restart_scans();
    }
}
