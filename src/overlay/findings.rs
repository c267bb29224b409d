//! Everything that the overlay has learnt of a runtime and its host.

use std::collections::VecDeque;

use super::figures::Counted;
use super::tree::Tree;
use super::warnings;
use super::watch::Watch;
use crate::{CoroutineStats, Runtime};

/// The frames in the graph.
pub const FRAMES: usize = 120;
/// The latest tick's share in the mean of resumes.
const RESUMES_WEIGHT: f32 = 1.0 / 30.0;
/// In a world no larger than this, every strip is read on every frame.
const MOST_ENTITIES_A_FRAME: u32 = 12_000;
/// A host's older warnings give way to newer ones past this many.
const MOST_HOST_WARNINGS: usize = 32;

#[derive(Default)]
pub struct Findings {
    /// In the pool's order.
    pub keys: Vec<Watch>,
    pub tree: Tree,
    pub coroutines: CoroutineStats,
    /// A running mean, since the count of one tick flickers too fast to read.
    pub resumes_per_tick: f32,
    pub tick: u64,
    pub entities: u32,
    /// Seconds of simulation and of drawing, oldest first.
    pub frames: VecDeque<[f32; 2]>,
    /// Whether the host tells the two apart. If not, whole frames count as drawing.
    pub frames_are_split: bool,
    pub caption: String,
    pub warnings: Vec<String>,
    host_warnings: VecDeque<String>,
    /// Which of the strips in view was read last.
    turn: usize,
}

impl Findings {
    pub fn observe<S>(&mut self, runtime: &Runtime<S>) {
        if runtime.frame() != self.tick {
            let weight = if self.keys.is_empty() { 1.0 } else { RESUMES_WEIGHT };
            self.resumes_per_tick += (runtime.coroutine_stats().resumed as f32 - self.resumes_per_tick) * weight;
        }
        self.keys.truncate(runtime.pool().keys().len());
        for (index, key) in runtime.pool().keys().enumerate() {
            if index == self.keys.len() {
                self.keys.push(Watch::new(&key));
            }
            self.keys[index].observe(&key, runtime.time());
        }
        (self.coroutines, self.tick, self.entities) =
            (runtime.coroutine_stats(), runtime.frame(), runtime.world().len());
    }

    /// Reads the strips of the keys in view. In a large world they take turns.
    pub fn read_strips<S>(&mut self, runtime: &Runtime<S>, in_view: impl Iterator<Item = usize>, cells: usize) {
        let in_view = Vec::from_iter(in_view);
        let due = if self.entities <= MOST_ENTITIES_A_FRAME || in_view.is_empty() {
            &in_view[..]
        } else {
            self.turn = (self.turn + 1) % in_view.len();
            &in_view[self.turn..=self.turn]
        };
        for &place in due {
            let key = &mut self.keys[place];
            key.strip.read(runtime, &key.name, key.stats.live + key.stats.idle, cells);
        }
    }

    pub fn gather_warnings<S>(&mut self, runtime: &Runtime<S>) {
        self.warnings.clear();
        self.warnings.extend(self.host_warnings.iter().rev().cloned());
        self.keys.iter().for_each(|key| warnings::about(key, &mut self.warnings));
        let foreign = Counted(runtime.pool().foreign_releases(), "release was", "releases were");
        self.warnings.extend((foreign.0 > 0).then(|| format!("{foreign} given another pool’s handle.")));
    }

    pub fn warn(&mut self, warning: &str) {
        self.host_warnings.retain(|known| known != warning);
        self.host_warnings.drain(..self.host_warnings.len().saturating_sub(MOST_HOST_WARNINGS - 1));
        self.host_warnings.push_back(warning.to_owned());
    }

    pub fn add_frame(&mut self, seconds: [f32; 2]) {
        self.frames.drain(..self.frames.len().saturating_sub(FRAMES - 1));
        self.frames.push_back(seconds.map(|seconds| if seconds.is_finite() { seconds.max(0.0) } else { 0.0 }));
    }

    /// The mean of each part of a frame, in milliseconds. Averaging makes up for a browser's coarse clock.
    pub fn mean_frame(&self) -> [f32; 2] {
        let sum = |part: usize| self.frames.iter().map(|frame| frame[part]).sum::<f32>();
        [0, 1].map(|part| 1000.0 * sum(part) / self.frames.len().max(1) as f32)
    }

    /// Drops what only unbroken watching can know.
    pub fn interrupt(&mut self) {
        self.keys.iter_mut().for_each(Watch::interrupt);
        self.frames.clear();
        self.tree.expire();
    }

    /// Drops everything about the runtime.
    pub fn forget(&mut self) {
        self.keys.clear();
        self.host_warnings.clear();
        self.tree.expire();
    }
}
