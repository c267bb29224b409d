//! Keeps the targets that a sweep missed.

use std::process::ExitCode;

#[derive(Default)]
pub struct Targets {
    missed: Vec<String>,
}

impl Targets {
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
