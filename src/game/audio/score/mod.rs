//! Reads the instruments, effects and tunes in `assets/music/`. `docs/adding.md` describes the format.

mod bar;
mod decibels;
mod harmony;
mod instrument;
mod patch;
mod syntax;
#[cfg(test)]
mod tests;
mod tune;

pub use decibels::from_db;
pub use harmony::Scale;
pub use instrument::{FilterKind, Instrument, Layer, Wave};
pub use patch::Patch;
pub use syntax::ScoreError;
pub use tune::{Note, Tune};

use super::{Effect, Theme};
use instrument::Instruments;
use syntax::Source;

macro_rules! embed {
    ($file:literal) => {
        Source { file: $file, text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/music/", $file)) }
    };
}

const INSTRUMENTS_FILE: Source = embed!("instruments.txt");
const EFFECTS_FILE: Source = embed!("effects.txt");

/// Everything that the game can play.
pub struct Score {
    patches: Vec<Patch>,
    tunes: Vec<Tune>,
}

impl Score {
    /// Reads the files that were built into the game.
    pub fn embedded() -> Result<Self, ScoreError> {
        let instruments = Instruments::read(INSTRUMENTS_FILE)?;
        let patches = patch::read_all(EFFECTS_FILE, &instruments)?;
        let tunes = Theme::ALL.iter().map(|&theme| Tune::read(source_of(theme), &instruments));
        Ok(Self { patches, tunes: tunes.collect::<Result<_, _>>()? })
    }

    pub fn patch(&self, effect: Effect) -> &Patch {
        &self.patches[effect as usize]
    }

    pub fn tune(&self, theme: Theme) -> &Tune {
        &self.tunes[theme as usize]
    }
}

fn source_of(theme: Theme) -> Source<'static> {
    match theme {
        Theme::Title => embed!("title.txt"),
        Theme::Shallows => embed!("shallows.txt"),
        Theme::Kelp => embed!("kelp.txt"),
        Theme::Trench => embed!("trench.txt"),
        Theme::Boss => embed!("boss.txt"),
        Theme::LastBoss => embed!("last-boss.txt"),
        Theme::Aquarium => embed!("aquarium.txt"),
        Theme::Ending => embed!("ending.txt"),
        Theme::GameOver => embed!("game-over.txt"),
    }
}
