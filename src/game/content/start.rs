//! Where a run can start, and the script that each start plays.

use super::aquarium::{VentRate, aquarium};
use super::riptide::riptide;
use super::stages::STAGES;
use crate::game::sim::script::*;
use crate::game::sim::{Difficulty, MedalTargets, Species};
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Start {
    /// This stage, and on to the ending.
    Story(Place),
    /// This stage alone, for the trainer.
    Stage(Place),
    Riptide,
    Aquarium,
    /// One attack, which is won when it ends.
    Attack(AttackId),
}

/// A place in the tables of attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AttackId {
    stage: usize,
    boss: usize,
    attack: usize,
}

impl AttackId {
    fn boss(self) -> &'static Boss {
        STAGES[self.stage].bosses()[self.boss]
    }

    fn attack(self) -> &'static Attack {
        &self.boss().attacks[self.attack]
    }
}

impl Default for Start {
    fn default() -> Self {
        Self::Story(Place::Shallows)
    }
}

impl Start {
    /// Every start that has a `--start` name.
    pub fn all() -> Vec<Self> {
        let stories = STAGES.iter().map(|stage| Self::Story(stage.place));
        stories.chain([Self::Riptide, Self::Aquarium]).chain(Self::attacks()).collect()
    }

    /// Every attack, in the order of the story.
    pub fn attacks() -> impl Iterator<Item = Self> {
        (0..STAGES.len()).flat_map(|stage| {
            STAGES[stage].bosses().into_iter().enumerate().flat_map(move |(boss, table)| {
                (0..table.attacks.len()).map(move |attack| Self::Attack(AttackId { stage, boss, attack }))
            })
        })
    }

    /// What the trainer offers: each stage, followed by its attacks.
    pub fn practice() -> Vec<Self> {
        let of_stage = |place| Self::attacks().filter(move |attack| attack.place() == place);
        STAGES.iter().flat_map(|stage| [Self::Stage(stage.place)].into_iter().chain(of_stage(stage.place))).collect()
    }

    /// An attack's name within its stage.
    pub fn attack_name(self) -> Option<&'static str> {
        if let Self::Attack(id) = self { Some(id.attack().name) } else { None }
    }

    /// `None` for anything but an attack.
    pub fn medal_targets(self, difficulty: Difficulty) -> Option<MedalTargets> {
        if let Self::Attack(id) = self { Some(id.attack().medal_targets(difficulty)) } else { None }
    }

    /// Whose attack this is.
    pub fn boss(self) -> Option<Species> {
        if let Self::Attack(id) = self { Some(id.boss().species) } else { None }
    }

    pub fn place(self) -> Place {
        match self {
            Self::Story(place) | Self::Stage(place) => place,
            Self::Riptide => Place::Shallows,
            Self::Aquarium => Place::Aquarium,
            Self::Attack(id) => STAGES[id.stage].place,
        }
    }

    /// About the level that a player would have reached by here.
    pub fn shot_level(self) -> u8 {
        match self {
            Self::Attack(id) => STAGES[id.stage].boss_shot_level,
            Self::Riptide => 2,
            _ => self.stages().next().map_or(1, |stage| stage.starting_shot_level),
        }
    }

    /// The stages from this start's place on.
    fn stages(self) -> impl Iterator<Item = &'static Stage> {
        STAGES.into_iter().skip_while(move |stage| stage.place != self.place())
    }

    /// The script of a whole run.
    pub async fn play(self, mut run: Actor) {
        match self {
            Self::Story(_) | Self::Stage(_) => {
                let count = if matches!(self, Self::Stage(_)) { 1 } else { STAGES.len() };
                for stage in self.stages().take(count) {
                    run.play_stage(stage.place.name(), |actor| stage.play(actor)).await;
                }
            }
            Self::Riptide => riptide(run).await,
            Self::Aquarium => aquarium(run, VentRate::default()).await,
            Self::Attack(id) => run.fight(id.boss(), std::slice::from_ref(id.attack())).await,
        }
    }
}

impl fmt::Display for Start {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Riptide => out.pad("riptide"),
            Self::Attack(id) => out.pad(&format!("{}/{}", self.place().name(), id.attack().name)),
            _ => out.pad(self.place().name()),
        }
    }
}

impl FromStr for Start {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let known = Self::all().into_iter().find(|start| start.to_string().eq_ignore_ascii_case(name));
        known.ok_or_else(|| format!("no start is named {name:?}; `tidepool list` prints them all"))
    }
}
