//! The commands that the game sends to the mixer.

use super::{Effect, Theme};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Mix(Mix),
    Play(Cue),
}

/// All of the mixer's settings, so that only the latest one matters. The default is silence.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mix {
    pub theme: Option<Theme>,
    /// A gain from 0 to 1. At 0 the music pauses.
    pub music: f32,
    /// A gain from 0 to 1.
    pub effects: f32,
    /// Pauses the music, and cuts off the effects that are playing.
    pub paused: bool,
}

/// A request to play an effect once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub effect: Effect,
    /// From -1 (left) to 1.
    pub pan: f32,
    /// Transposes the effect's melodic notes by this many degrees of the tune's scale.
    pub degree: i8,
    pub gain: f32,
}

impl Cue {
    pub fn of(effect: Effect) -> Self {
        Self { effect, pan: 0.0, degree: 0, gain: 1.0 }
    }
}

impl Command {
    /// Encodes it as numbers, to send to a browser's audio worklet. The first is 0 for a mix and 1 for a cue.
    pub fn to_numbers(self) -> [f32; 5] {
        match self {
            Self::Mix(Mix { theme, music, effects, paused }) => {
                [0.0, theme.map_or(0.0, |theme| f32::from(theme as u8 + 1)), music, effects, f32::from(paused)]
            }
            Self::Play(Cue { effect, pan, degree, gain }) => {
                [1.0, f32::from(effect as u8), pan, f32::from(degree), gain]
            }
        }
    }

    pub fn from_numbers(numbers: [f32; 5]) -> Option<Self> {
        match numbers {
            [0.0, theme, music, effects, paused] => {
                let theme = (theme as usize).checked_sub(1).and_then(|index| Theme::ALL.get(index).copied());
                Some(Self::Mix(Mix { theme, music, effects, paused: paused != 0.0 }))
            }
            [1.0, effect, pan, degree, gain] => {
                Some(Self::Play(Cue { effect: *Effect::ALL.get(effect as usize)?, pan, degree: degree as i8, gain }))
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_survives_as_numbers() {
        let themes = Theme::ALL.into_iter().map(Some).chain([None]);
        let mixes = themes.map(|theme| Command::Mix(Mix { theme, music: 0.25, effects: 0.5, paused: theme.is_none() }));
        let cues = Effect::ALL.iter().map(|&effect| Command::Play(Cue { effect, pan: -0.5, degree: -3, gain: 0.7 }));
        for command in mixes.chain(cues) {
            assert_eq!(Command::from_numbers(command.to_numbers()), Some(command));
        }
    }
}
