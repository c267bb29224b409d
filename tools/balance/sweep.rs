//! What a sweep is asked to cover, and the targets that it missed.

use std::ops::RangeInclusive;
use std::process::ExitCode;

use tidepool::game::content::{CLAWS, Start};
use tidepool::game::sim::Claw;

#[derive(Default)]
pub struct Sweep {
    /// Only these attacks, or all if there are none.
    pub only: Vec<Start>,
    /// Fewer seeds and places, and one claw: for trying a change.
    pub quick: bool,
    /// Seeds are counted on from this, so that a change can be judged on others than it was tuned on.
    pub seeds_after: u64,
    missed: Vec<String>,
}

impl Sweep {
    pub fn attacks(&self) -> Vec<Start> {
        if self.only.is_empty() { Start::attacks().collect() } else { self.only.clone() }
    }

    pub fn claws(&self) -> &'static [&'static Claw] {
        &CLAWS[..if self.quick { 1 } else { CLAWS.len() }]
    }

    pub fn seeds(&self, in_full: u64) -> RangeInclusive<u64> {
        self.seeds_after + 1..=self.seeds_after + if self.quick { in_full.div_ceil(3) } else { in_full }
    }

    pub fn expect(&mut self, met: bool, target: impl Into<String>) {
        if !met {
            self.missed.push(target.into());
        }
    }

    pub fn verdict(self) -> ExitCode {
        self.missed.iter().for_each(|target| eprintln!("missed: {target}"));
        if self.missed.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}
