//! Reads the instruments, effects and tunes in `assets/music/`. `docs/sound.md` describes the format.

mod bar;
mod harmony;
mod instrument;
mod recipe;
#[cfg(test)]
mod tests;
mod text;
mod tune;

pub use harmony::Scale;
pub use instrument::{FilterKind, Instrument, Layer, Wave};
pub use recipe::Recipe;
pub use text::ScoreError;
pub use tune::{Note, Tune};

use super::{Effect, Theme};
use instrument::Orchestra;
use text::Source;

macro_rules! embed {
    ($file:literal) => {
        Source { file: $file, text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/music/", $file)) }
    };
}

const INSTRUMENTS_FILE: Source = embed!("instruments.txt");
const EFFECTS_FILE: Source = embed!("effects.txt");

/// Everything that the game can play.
pub struct Score {
    recipes: Vec<Recipe>,
    tunes: Vec<Tune>,
}

impl Score {
    /// Reads the files that were built into the game.
    pub fn embedded() -> Result<Self, ScoreError> {
        let orchestra = Orchestra::read(INSTRUMENTS_FILE)?;
        let recipes = recipe::read_all(EFFECTS_FILE, &orchestra)?;
        let tunes = Theme::ALL.iter().map(|&theme| Tune::read(source_of(theme), &orchestra));
        Ok(Self { recipes, tunes: tunes.collect::<Result<_, _>>()? })
    }

    pub fn recipe(&self, effect: Effect) -> &Recipe {
        &self.recipes[effect as usize]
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

/// A gain from decibels.
pub fn from_db(db: f32) -> f32 {
    libm::exp10f(db / 20.0)
}
