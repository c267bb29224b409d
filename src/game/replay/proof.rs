//! Plays a recording through unseen, to find what its inputs really make.

use super::recording::Recording;
use super::trace::Trace;
use crate::game::earnings::{Aid, score_of};
use crate::game::run::Replay;
use crate::game::sim::{Outcome, Sim};

pub struct Proof {
    recording: Recording,
    sim: Sim,
    trace: Trace,
}

impl Proof {
    pub fn begin(recording: Recording) -> Self {
        Self { sim: recording.options.simulation(), recording, trace: Trace::default() }
    }

    /// The whole proof at once.
    pub fn of(recording: Recording) -> Self {
        let mut proof = Self::begin(recording);
        proof.advance(u32::MAX);
        proof
    }

    pub fn advance(&mut self, max_ticks: u32) {
        for _ in 0..max_ticks {
            if self.is_finished() {
                return;
            }
            self.sim.tick(self.recording.inputs[self.sim.ticks() as usize]);
            self.trace.record(self.recording.options.start, &self.sim);
        }
    }

    /// The inputs of an altered replay may outlast its run.
    pub fn is_finished(&self) -> bool {
        self.sim.ticks() == self.recording.inputs.len() as u64 || self.sim.outcome() != Outcome::Running
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.sim.ticks() as f32 / self.recording.inputs.len().max(1) as f32
    }

    /// Whether the inputs have made just what the recording says.
    pub fn holds(&self) -> bool {
        let (label, sim) = (&self.recording.label, &self.sim);
        (label.score, label.ticks, label.best_chain) == (self.score(), sim.ticks(), sim.tally().best_chain)
            && (label.outcome.as_str(), self.recording.checksum) == (sim.outcome().name(), sim.checksum())
    }

    pub fn score(&self) -> u64 {
        score_of(self.recording.options.start, &self.sim)
    }

    pub fn aids(&self) -> Vec<Aid> {
        self.recording.handling.aids(&self.recording.options, &self.sim)
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    /// What has been played so far, at its first tick.
    pub fn replay(&self) -> Replay {
        Replay::new(self.recording.options.clone(), &self.recording.inputs[..self.sim.ticks() as usize])
    }
}
