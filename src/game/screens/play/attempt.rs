//! One attempt at a run, and the rules for what it earns: a place in a top ten, medals, a clear, or nothing.

use std::collections::BTreeMap;

use super::verdict::{Aid, Verdict};
use crate::game::content::Start;
use crate::game::platform;
use crate::game::run::{Run, RunOptions};
use crate::game::sim::{AttackOutcome, Event, FIRST_CHAIN, Input, Outcome, Place, TICKS_PER_SECOND};
use crate::game::store::{AttackRecord, GameMode, Milestone, Score, Store};

/// How far one press of the rewind key goes back.
pub const REWIND_TICKS: u64 = 3 * TICKS_PER_SECOND as u64;

pub struct Attempt {
    pub run: Run,
    /// The lowest speed at which any tick was played, in percent.
    min_speed: u8,
    /// Whether the overlay has paused or slowed time.
    time_altered: bool,
    continued: bool,
    /// Whether it began at the story's first stage, before any continue.
    from_the_top: bool,
    /// By index in `Sim::attacks`: the attack's record before this attempt, or why the attempt can't improve it.
    earlier_records: BTreeMap<usize, Result<AttackRecord, Aid>>,
    earned_claw: bool,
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
        Self {
            from_the_top: run.options().start == Start::Story(Place::Shallows),
            run,
            min_speed: 100,
            time_altered: false,
            continued: false,
            earlier_records: BTreeMap::new(),
            earned_claw: false,
            counted: false,
            verdict: None,
        }
    }

    /// A new attempt from the start of the stage that this one reached.
    pub fn continued(&self) -> Self {
        Self { continued: true, from_the_top: self.from_the_top, ..Self::with_run(self.run.continued()) }
    }

    /// Whether this is one stage or attack on its own, which can be rewound.
    pub fn is_practice(&self) -> bool {
        matches!(self.run.options().start, Start::Stage(_) | Start::Attack(_))
    }

    /// Whether a player has run out of lives in the story.
    pub fn is_game_over(&self) -> bool {
        let options = self.run.options();
        self.run.sim().outcome() == Outcome::Lost && options.bot.is_none() && matches!(options.start, Start::Story(_))
    }

    /// The top ten that runs of this kind belong to.
    pub fn mode(&self) -> Option<GameMode> {
        match self.run.options().start {
            Start::Story(_) => Some(GameMode::Story),
            Start::Riptide => Some(GameMode::Riptide),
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
        if self.run.sim().tally().best_chain >= FIRST_CHAIN && self.run.options().bot.is_none() {
            store.reach(Milestone::SnapLearnt);
        }
        // The bonuses come a moment after the win, and a player may leave in between.
        let is_end = |event: &Event| matches!(event, Event::AttackBeaten { .. } | Event::AttackScored { .. });
        if self.run.sim().events().iter().any(is_end) && self.mode() != Some(GameMode::Riptide) {
            self.save_attack(store);
        }
    }

    /// What the record of `Sim::attacks()[index]` was before, or why it wasn't saved. `None` if it has no medals to earn.
    pub fn earlier_record(&self, index: usize) -> Option<Result<AttackRecord, Aid>> {
        self.earlier_records.get(&index).copied()
    }

    /// Whether this was the player's first clear of the story.
    pub fn earned_claw(&self) -> bool {
        self.earned_claw
    }

    /// The run as a top ten would list it.
    pub fn score(&self) -> Score {
        let (options, sim) = (self.run.options(), self.run.sim());
        Score {
            score: sim.tally().score,
            best_chain: sim.tally().best_chain,
            stage: sim.water().place.name().into(),
            tide: sim.tide(),
            won: sim.outcome() == Outcome::Won,
            claw: options.claw.name.into(),
            speed: self.min_speed,
            seed: options.seed,
            date: platform::today(),
        }
    }

    pub fn note_time_altered(&mut self) {
        self.time_altered = true;
    }

    /// Goes back `steps` times three seconds, or to the start.
    pub fn rewind(&mut self, steps: u32) {
        self.run.rewind_to(self.run.sim().ticks().saturating_sub(REWIND_TICKS * u64::from(steps)));
        let ended =
            self.run.sim().attacks().iter().filter(|attack| attack.outcome != AttackOutcome::Unfinished).count();
        self.earlier_records.retain(|&index, _| index < ended);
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

    /// A player who always plays slowed, by the options, earns clears and medals at that speed.
    fn is_slowed(&self, store: &Store) -> bool {
        self.min_speed < store.settings().game_speed
    }

    fn save_attack(&mut self, store: &mut Store) {
        let (options, attacks) = (self.run.options(), self.run.sim().attacks());
        let Some(result) = attacks.last() else { return };
        let aid = self.aid().or(first_that_applies([
            (options.invincible, Aid::Invincible),
            (self.is_slowed(store), Aid::Slowed),
            (options.shot_level.is_some_and(|level| level != options.start.shot_level()), Aid::ShotLevel),
        ]));
        let name = result.start_name();
        let earlier = aid.map_or_else(|| Ok(store.attack_record(&name, options.difficulty)), Err);
        self.earlier_records.entry(attacks.len() - 1).or_insert(earlier);
        if aid.is_none() {
            store.improve_attack_record(&name, options.difficulty, AttackRecord::of(result));
        }
    }

    fn save_score(&mut self, mode: GameMode, store: &mut Store) -> Verdict {
        let (difficulty, score) = (self.run.options().difficulty, self.score());
        let aid = self.aid().or(first_that_applies([(self.run.options().invincible, Aid::Invincible)]));
        if score.won && self.from_the_top && aid.is_none() {
            self.earned_claw = store.reach(Milestone::StoryCleared);
        }
        let later_start = mode == GameMode::Story && !self.from_the_top;
        if let Some(aid) =
            aid.or(first_that_applies([(self.continued, Aid::Continued), (later_start, Aid::LaterStart)]))
        {
            return Verdict::Aided(aid);
        }
        if score.score == 0 {
            return Verdict::OutsideTopTen;
        }
        match store.add_score(mode, difficulty, score.clone()) {
            Some(place) => Verdict::Placed { place, speed: self.min_speed },
            None if store.scores().top_tens.best_riptide(score.seed, difficulty) == Some(&score) => Verdict::DaysBest,
            None => Verdict::OutsideTopTen,
        }
    }

    fn save_practice(&self, store: &mut Store) -> Verdict {
        let (options, sim) = (self.run.options(), self.run.sim());
        let (name, cleared) = (options.start.to_string(), sim.outcome() == Outcome::Won);
        let aid = self.aid().or(first_that_applies([
            (options.invincible && sim.tally().hits > 0, Aid::Invincible),
            (self.is_slowed(store), Aid::Slowed),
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
