//! The tunes, by the occasion that they are for.

use crate::game::sim::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Title,
    Shallows,
    Kelp,
    Trench,
    Boss,
    LastBoss,
    Aquarium,
    Ending,
    GameOver,
}

impl Theme {
    pub const ALL: [Self; 9] = [
        Self::Title,
        Self::Shallows,
        Self::Kelp,
        Self::Trench,
        Self::Boss,
        Self::LastBoss,
        Self::Aquarium,
        Self::Ending,
        Self::GameOver,
    ];
}

impl From<Place> for Theme {
    fn from(place: Place) -> Self {
        match place {
            Place::Shallows => Self::Shallows,
            Place::Kelp => Self::Kelp,
            Place::Trench => Self::Trench,
            Place::Aquarium => Self::Aquarium,
        }
    }
}
