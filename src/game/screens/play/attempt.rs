//! One attempt at a run, and the rules for recording it: in a top ten, as a clear in the trainer, or not at all.

use super::verdict::{Aid, Verdict};
use crate::game::content::Start;
use crate::game::platform;
use crate::game::run::{Run, RunOptions};
use crate::game::sim::{Input, Outcome, Place, TICKS_PER_SECOND};
use crate::game::store::{Mode, Score, Store};

/// How far one press of the rewind key goes back.
pub const REWIND_TICKS: u64 = 3 * TICKS_PER_SECOND as u64;

pub struct Attempt {
    pub run: Run,
    /// The lowest speed at which any tick was played, in percent.
    min_speed: u8,
    /// Whether the overlay has paused or slowed time.
    time_altered: bool,
    continued: bool,
    /// Whether the trainer's count of attempts includes this one.
    counted: bool,
    /// Set once the run is over and whatever it earned is saved.
    verdict: Option<Verdict>,
}

impl Attempt {
    pub fn new(options: RunOptions) -> Self {
        Self::with_run(Run::new(options))
    }

    fn with_run(run: Run) -> Self {
        Self { run, min_speed: 100, time_altered: false, continued: false, counted: false, verdict: None }
    }

    /// A new attempt from the start of the stage that this one reached.
    pub fn continued(&self) -> Self {
        Self { continued: true, ..Self::with_run(self.run.continued()) }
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
        self.min_speed = self.min_speed.min(speed);
        self.run.tick(input);
    }

    pub fn note_time_altered(&mut self) {
        self.time_altered = true;
    }

    /// Goes back `steps` times three seconds, or to the start.
    pub fn rewind(&mut self, steps: u32) {
        self.run.rewind_to(self.run.sim().ticks().saturating_sub(REWIND_TICKS * u64::from(steps)));
        self.verdict = None;
    }

    /// Ends the attempt, and saves what it earned. A second call saves nothing more.
    pub fn finish(&mut self, store: &mut Store) -> Verdict {
        let verdict = self.verdict.unwrap_or_else(|| match self.mode() {
            Some(mode) => self.save_score(mode, store),
            None => self.save_practice(store),
        });
        *self.verdict.insert(verdict)
    }

    /// The aids that disqualify any kind of attempt.
    fn aid(&self) -> Option<Aid> {
        first_that_applies([
            (self.run.options().bot.is_some(), Aid::Bot),
            (self.run.rewound(), Aid::Rewound),
            (self.time_altered, Aid::TimeAltered),
            (self.run.sim().altered_by_pools(), Aid::Pools),
        ])
    }

    fn save_score(&self, mode: Mode, store: &mut Store) -> Verdict {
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
            speed: self.min_speed,
            seed: options.seed,
            date: platform::today(),
        };
        let place = if score.score > 0 { store.add_score(mode, options.difficulty, score) } else { None };
        place.map_or(Verdict::OutsideTopTen, |place| Verdict::Placed { place, speed: self.min_speed })
    }

    fn save_practice(&self, store: &mut Store) -> Verdict {
        let (options, sim) = (self.run.options(), self.run.sim());
        let (name, cleared) = (options.start.to_string(), sim.outcome() == Outcome::Won);
        // A player who always plays slowed clears an attack at that speed.
        let aid = self.aid().or(first_that_applies([
            (options.invincible && sim.tally().hits > 0, Aid::Invincible),
            (self.min_speed < store.settings().game_speed, Aid::Slowed),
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
