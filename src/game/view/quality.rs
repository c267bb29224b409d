//! How much a frame may cost. Water and decoration give way; whatever the player has to read is drawn at every level.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quality {
    Low,
    Medium,
    #[default]
    High,
}

impl Quality {
    /// What the player can choose, by its name in the settings file. `None` follows the frame time.
    pub const CHOICES: [(&str, Option<Self>); 4] =
        [("auto", None), ("high", Some(Self::High)), ("medium", Some(Self::Medium)), ("low", Some(Self::Low))];

    /// The sea floor's resolution, as a fraction of the screen's.
    pub fn water_resolution(self) -> f32 {
        match self {
            Self::High => 0.5,
            Self::Medium => 0.36,
            Self::Low => 0.22,
        }
    }

    /// The most device pixels to draw for one logical pixel, where the platform can stretch the rest.
    pub fn max_density(self) -> f32 {
        match self {
            Self::High => 3.0,
            Self::Medium => 2.0,
            Self::Low => 1.5,
        }
    }

    pub fn lower(self) -> Self {
        if self == Self::High { Self::Medium } else { Self::Low }
    }

    pub fn higher(self) -> Self {
        if self == Self::Low { Self::Medium } else { Self::High }
    }

    /// The name of one of [`Self::CHOICES`].
    pub fn name(choice: Option<Self>) -> &'static str {
        Self::CHOICES.iter().find(|(_, it)| *it == choice).expect("every choice is listed").0
    }
}
