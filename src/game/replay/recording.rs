//! A run as it is kept: its options, its inputs, and what it says that they make.

use std::rc::Rc;

use super::code;
use super::file::{self, Label, Refusal};
use crate::game::content::Start;
use crate::game::earnings::{Aid, score_of};
use crate::game::platform::Date;
use crate::game::run::{Run, RunOptions};
use crate::game::sim::{Input, KeyConfig, PoolKey, RULES_VERSION, Sim};
use crate::game::store::{REPLAY_FORMAT, pools};

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub label: Label,
    /// Its pools are the shipped ones, but for any cap that changed the game.
    pub options: RunOptions,
    pub handling: Handling,
    pub checksum: u64,
    pub inputs: Rc<[Input]>,
}

/// What was done to a run that its inputs don't show. A replay is taken at its word on these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// The lowest speed at which any tick was played, in percent.
    pub speed: u8,
    pub rewound: bool,
    /// Whether the overlay stepped or slowed time.
    pub time_altered: bool,
    pub continued: bool,
    /// Whether an inputs file played.
    pub scripted: bool,
}

impl Default for Handling {
    fn default() -> Self {
        Self { speed: 100, rewound: false, time_altered: false, continued: false, scripted: false }
    }
}

impl Handling {
    /// All that sets this run apart from one that a person played as the rules stand.
    pub fn aids(self, options: &RunOptions, sim: &Sim) -> Vec<Aid> {
        let aids = [
            (options.bot.is_some(), Aid::Bot),
            (self.scripted, Aid::InputsFile),
            (options.invincible, Aid::Invincible),
            (sim.altered_by_pools(), Aid::Pools),
            (self.rewound, Aid::Rewound),
            (self.speed < 100, Aid::Slowed),
            (self.time_altered, Aid::TimeAltered),
            (options.has_unusual_shot_level(), Aid::ShotLevel),
            (self.continued, Aid::Continued),
        ];
        aids.into_iter().filter_map(|(applies, aid)| applies.then_some(aid)).collect()
    }
}

impl Recording {
    /// The run so far.
    pub fn of(run: &Run, handling: Handling, date: Date) -> Self {
        let (sim, &RunOptions { start, difficulty, seed, .. }) = (run.sim(), run.options());
        // A twist may have lent another claw than the one that was chosen.
        let (claw, mut pools) = (sim.claw(), pools::shipped());
        for key in PoolKey::ALL.into_iter().filter(|&key| sim.is_altered_by_cap(key)) {
            let KeyConfig { max_live, recycle_oldest, .. } = sim.pool_config()[key];
            pools[key] = KeyConfig { max_live, recycle_oldest, ..pools[key] };
        }
        let label = Label {
            format: REPLAY_FORMAT,
            rules: RULES_VERSION,
            date: date.to_string(),
            start: start.to_string(),
            difficulty: difficulty.name().into(),
            claw: claw.name.into(),
            seed,
            ticks: sim.ticks(),
            outcome: sim.outcome().name().into(),
            score: score_of(start, sim),
            best_chain: sim.tally().best_chain,
        };
        let options = RunOptions { claw, pools, ..run.options().clone() };
        Self { label, options, handling, checksum: sim.checksum(), inputs: run.log().into() }
    }

    /// Reads a replay file, or any text that holds a link or a code.
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        if bytes.len() > file::MAX_BYTES {
            return Err(Refusal::TooBig);
        }
        if bytes.starts_with(&file::MAGIC) { file::decode(bytes) } else { file::decode(&code::decode(bytes)?) }
    }

    pub fn to_file(&self) -> Vec<u8> {
        file::encode(self)
    }

    /// Such as `kelp-lunge-normal-2026-03-21-924870.tidepool`.
    pub fn file_name(&self) -> String {
        let Label { start, difficulty, date, score, .. } = &self.label;
        format!("{}-{difficulty}-{date}-{score}.{}", start.replace('/', "-"), file::EXTENSION)
    }

    /// `options`, with all that a race has in common with this run.
    pub fn options_for_a_race(&self, options: impl FnOnce(Start) -> RunOptions) -> RunOptions {
        let RunOptions { start, seed, difficulty, claw, .. } = self.options;
        RunOptions { seed, difficulty, claw, ..options(start) }
    }
}
