//! Every kind of creature, and its numbers.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Species {
    Minnow,
    Jelly,
    Crab,
    Starfish,
    Clam,
    Seahorse,
    Ray,
    Nautilus,
    Lanternfish,
    Squid,
    Isopod,
    /// Scenery that lets out bubbles. It neither hurts nor can be shot.
    Vent,
    Pufferfish,
    HermitCrab,
    Urchin,
    Moray,
    Siphonophore,
    Anglerfish,
}

/// A species' size and health, and what killing it gives.
#[derive(Clone, Copy, Debug)]
pub struct SpeciesStats {
    /// Of the body, in px.
    pub radius: f32,
    /// A boss takes its health from each attack instead.
    pub health: u32,
    pub points: u32,
    pub pearls: u32,
    /// Also the links that it adds to a cascade that kills it.
    pub bubbles: u32,
}

impl Species {
    pub fn stats(self) -> SpeciesStats {
        let (radius, health, points, pearls, bubbles) = match self {
            Self::Minnow => (9.0, 12, 1_000, 1, 2),
            Self::Jelly => (14.0, 200, 6_000, 2, 4),
            Self::Crab => (15.0, 160, 6_000, 2, 4),
            Self::Starfish => (15.0, 380, 10_000, 3, 5),
            Self::Clam => (20.0, 600, 16_000, 4, 8),
            Self::Seahorse => (13.0, 180, 8_000, 2, 4),
            Self::Ray => (22.0, 360, 16_000, 3, 6),
            Self::Nautilus => (17.0, 560, 16_000, 3, 6),
            Self::Lanternfish => (10.0, 30, 2_000, 1, 2),
            Self::Squid => (15.0, 320, 12_000, 2, 5),
            Self::Isopod => (22.0, 1_200, 30_000, 5, 9),
            Self::Vent => (16.0, 1, 0, 0, 0),
            Self::Pufferfish | Self::Urchin => (32.0, 1, 50_000, 10, 16),
            Self::Siphonophore => (28.0, 1, 50_000, 10, 16),
            Self::HermitCrab => (42.0, 1, 100_000, 14, 24),
            Self::Moray => (36.0, 1, 100_000, 14, 24),
            Self::Anglerfish => (48.0, 1, 200_000, 14, 24),
        };
        SpeciesStats { radius, health, points, pearls, bubbles }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Minnow => "minnow",
            Self::Jelly => "jelly",
            Self::Crab => "crab",
            Self::Starfish => "starfish",
            Self::Clam => "clam",
            Self::Seahorse => "seahorse",
            Self::Ray => "ray",
            Self::Nautilus => "nautilus",
            Self::Lanternfish => "lanternfish",
            Self::Squid => "squid",
            Self::Isopod => "isopod",
            Self::Vent => "vent",
            Self::Pufferfish => "pufferfish",
            Self::HermitCrab => "hermit crab",
            Self::Urchin => "urchin",
            Self::Moray => "moray",
            Self::Siphonophore => "siphonophore",
            Self::Anglerfish => "anglerfish",
        }
    }

    pub fn radius(self) -> f32 {
        self.stats().radius
    }

    /// Midbosses included.
    pub fn is_boss(self) -> bool {
        use Species::*;
        matches!(self, Pufferfish | HermitCrab | Urchin | Moray | Siphonophore | Anglerfish)
    }
}
