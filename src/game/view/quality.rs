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

    /// The name of one of [`Self::CHOICES`].
    pub fn name(choice: Option<Self>) -> &'static str {
        Self::CHOICES.iter().find(|(_, it)| *it == choice).expect("every choice is listed").0
    }
}
