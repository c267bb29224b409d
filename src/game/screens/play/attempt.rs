//! One go at a run, and what it earns: a place in a top ten, a clear in the trainer, or neither.

use crate::game::content::Start;
use crate::game::platform;
use crate::game::run::{Run, RunOptions};
use crate::game::sim::{Input, Outcome, Place, TICKS_PER_SECOND};
use crate::game::store::{Mode, Record, Score, Store};

/// How far one press of the rewind key goes back.
pub const REWIND_TICKS: u64 = 3 * TICKS_PER_SECOND as u64;

pub struct Attempt {
    pub run: Run,
    /// The lowest speed at which any tick was played, in percent.
    slowest: u8,
    /// Whether the overlay has held or slowed time.
    bent: bool,
    continued: bool,
    /// Whether the trainer's records know of this attempt.
    counted: bool,
    /// Set once the run is over and whatever it earned is saved.
    verdict: Option<Verdict>,
}

/// What an attempt earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A place in the top ten, counted from 0, at this speed in percent.
    Placed {
        place: usize,
        speed: u8,
    },
    OutsideTopTen,
    /// The trainer's record, this attempt included.
    Practised {
        cleared: bool,
        record: Record,
    },
    /// Nothing, for this reason.
    Aided(Aid),
}

/// Why an attempt doesn't count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Bot,
    Invincible,
    LaterStart,
    Continued,
    BentTime,
    Pools,
    Rewound,
    Slowed,
}

impl Aid {
    pub fn reason(self) -> &'static str {
        match self {
            Self::Bot => "a bot played",
            Self::Invincible => "hits cost nothing",
            Self::LaterStart => "it began at a later stage",
            Self::Continued => "it was continued",
            Self::BentTime => "the overlay bent time",
            Self::Pools => "the pools file changed the game",
            Self::Rewound => "it was rewound",
            Self::Slowed => "it was slowed down",
        }
    }
}

impl Attempt {
    pub fn new(options: RunOptions) -> Self {
        Self::at(Run::new(options))
    }

    fn at(run: Run) -> Self {
        Self { run, slowest: 100, bent: false, continued: false, counted: false, verdict: None }
    }

    /// A new attempt from the start of the stage that this one reached.
    pub fn continued(&self) -> Self {
        Self { continued: true, ..Self::at(self.run.continued()) }
    }

    /// Whether this is one stage or attack on its own, which can be rewound.
    pub fn is_practice(&self) -> bool {
        matches!(self.run.options().start, Start::Stage(_) | Start::Attack(_))
    }

    /// Whether a lost run may go on from its stage's start.
    pub fn can_continue(&self) -> bool {
        let options = self.run.options();
        self.run.sim().outcome() == Outcome::Lost && options.bot.is_none() && matches!(options.start, Start::Story(_))
    }

    /// The top ten that runs of this kind belong to.
    pub fn mode(&self) -> Option<Mode> {
        match self.run.options().start {
            Start::Story(_) => Some(Mode::Story),
            Start::Riptide => Some(Mode::Riptide),
            _ => None,
        }
    }

    /// Plays one tick, at `speed` percent.
    pub fn tick(&mut self, input: Input, speed: u8, store: &mut Store) {
        let options = self.run.options();
        if !std::mem::replace(&mut self.counted, true) && self.is_practice() && options.bot.is_none() {
            store.count_attempt(&options.start.to_string(), options.difficulty);
        }
        self.slowest = self.slowest.min(speed);
        self.run.tick(input);
    }

    pub fn bend_time(&mut self) {
        self.bent = true;
    }

    /// Goes back `steps` times three seconds, or to the start.
    pub fn rewind(&mut self, steps: u32) {
        self.run.rewind_to(self.run.sim().ticks().saturating_sub(REWIND_TICKS * u64::from(steps)));
        self.verdict = None;
    }

    /// Ends the attempt, and saves what it earned. Asking again saves nothing more.
    pub fn settle(&mut self, store: &mut Store) -> Verdict {
        let verdict = self.verdict.unwrap_or_else(|| match self.mode() {
            Some(mode) => self.settle_score(mode, store),
            None => self.settle_practice(store),
        });
        *self.verdict.insert(verdict)
    }

    /// The aids that spoil any kind of attempt.
    fn aid(&self) -> Option<Aid> {
        first_that_applies([
            (self.run.options().bot.is_some(), Aid::Bot),
            (self.run.rewound(), Aid::Rewound),
            (self.bent, Aid::BentTime),
            (self.run.sim().altered_by_pools(), Aid::Pools),
        ])
    }

    fn settle_score(&self, mode: Mode, store: &mut Store) -> Verdict {
        let (options, sim) = (self.run.options(), self.run.sim());
        let aid = self.aid().or(first_that_applies([
            (options.invincible, Aid::Invincible),
            (self.continued, Aid::Continued),
            (!matches!(options.start, Start::Story(Place::Shallows) | Start::Riptide), Aid::LaterStart),
        ]));
        if let Some(aid) = aid {
            return Verdict::Aided(aid);
        }
        let score = Score {
            score: sim.tally().score,
            best_chain: sim.tally().best_chain,
            stage: sim.water().place.name().into(),
            won: sim.outcome() == Outcome::Won,
            speed: self.slowest,
            seed: options.seed,
            date: platform::today(),
        };
        let place = if score.score > 0 { store.add_score(mode, options.difficulty, score) } else { None };
        place.map_or(Verdict::OutsideTopTen, |place| Verdict::Placed { place, speed: self.slowest })
    }

    fn settle_practice(&self, store: &mut Store) -> Verdict {
        let (options, sim) = (self.run.options(), self.run.sim());
        let (name, cleared) = (options.start.to_string(), sim.outcome() == Outcome::Won);
        // A player who always plays slowed clears an attack at that speed.
        let aid = self.aid().or(first_that_applies([
            (options.invincible && sim.tally().hits > 0, Aid::Invincible),
            (self.slowest < store.settings().game_speed, Aid::Slowed),
        ]));
        match aid {
            Some(aid) if cleared => return Verdict::Aided(aid),
            None if cleared => store.count_clear(&name, options.difficulty),
            _ => {}
        }
        Verdict::Practised { cleared, record: store.record(&name, options.difficulty) }
    }
}

fn first_that_applies<const N: usize>(aids: [(bool, Aid); N]) -> Option<Aid> {
    aids.into_iter().find_map(|(applies, aid)| applies.then_some(aid))
}
