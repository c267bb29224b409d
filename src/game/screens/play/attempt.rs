//! One attempt at a run, and the rules for what it earns: a place in a top ten, medals, a clear, or nothing.

use std::collections::BTreeMap;

use super::verdict::{Aid, Verdict};
use crate::game::content::Start;
use crate::game::platform::{self, Date};
use crate::game::run::{Run, RunOptions};
use crate::game::sim::{AttackOutcome, Event, FIRST_CHAIN, Input, Outcome, Place, TICKS_PER_SECOND};
use crate::game::store::{AttackRecord, GameMode, Milestone, RunId, Score, Store, TopTenKey};
use crate::game::view::BestScore;

/// How far one press of the rewind key goes back.
pub const REWIND_TICKS: u64 = 3 * TICKS_PER_SECOND as u64;

pub struct Attempt {
    pub run: Run,
    pub id: RunId,
    began: Date,
    /// The last score that counted, as of the last save or of the moment that time was altered.
    earned: Option<Score>,
    /// The score that the store was last given.
    saved: Option<Score>,
    /// The lowest speed at which any tick was played, in percent.
    min_speed: u8,
    /// Whether the overlay has stepped or slowed time.
    time_altered: bool,
    continued: bool,
    /// Whether it began at the story's first stage, before any continue.
    from_the_top: bool,
    /// By index in `Sim::attacks`: the attack's record before this attempt, or why the attempt can't improve it.
    earlier_records: BTreeMap<usize, Result<AttackRecord, Aid>>,
    earned_claw: bool,
    /// Whether the trainer's count of attempts includes this one.
    counted: bool,
    /// Whether the trainer's count of clears does.
    clear_counted: bool,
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
            id: RunId::fresh(),
            began: platform::today(),
            earned: None,
            saved: None,
            min_speed: 100,
            time_altered: false,
            continued: false,
            earlier_records: BTreeMap::new(),
            earned_claw: false,
            counted: false,
            clear_counted: false,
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
            date: self.began,
        }
    }

    /// What the HUD shows as the score to beat, and how much of this attempt's counts towards it.
    pub fn best_score(&self, store: &Store) -> BestScore {
        let (options, sim) = (self.run.options(), self.run.sim());
        let counted = match options.start {
            Start::Attack(_) if self.attack_aid(store).is_none() => sim.attacks().last().map_or(0, |last| last.score),
            _ if self.mode().is_some() && self.score_aid().is_none() => sim.tally().score,
            _ => self.earned.as_ref().map_or(0, |earned| earned.score),
        };
        BestScore { saved: saved_best(options, store), counted }
    }

    /// Whether there is anything left to lose by altering time.
    pub fn can_still_earn(&self) -> bool {
        self.verdict.is_none() && self.aid().is_none()
    }

    /// Nothing counts from here on, but the score so far still does.
    pub fn note_time_altered(&mut self) {
        self.update_earned();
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

    /// Saves what it has earned so far: its score, as one entry that later saves replace, or its clear.
    pub fn save_progress(&mut self, store: &mut Store) {
        let options = self.run.options();
        let difficulty = options.difficulty;
        if let Some(mode) = self.mode() {
            self.update_earned();
            if let Some(score) = self.earned.as_ref().filter(|_| self.earned != self.saved) {
                store.save_score(self.id, mode, difficulty, score.clone());
                self.saved = self.earned.clone();
            }
        } else if self.is_cleared() && !self.clear_counted && self.clear_aid(store).is_none() {
            store.count_clear(&options.start.to_string(), difficulty);
            self.clear_counted = true;
        }
    }

    /// Ends the attempt, and saves what it earned. A second call saves nothing more.
    pub fn finish(&mut self, store: &mut Store) -> Verdict {
        if let Some(verdict) = self.verdict {
            return verdict;
        }
        let aided = self.aid().is_some() || self.run.options().invincible;
        if self.run.sim().outcome() == Outcome::Won && self.from_the_top && !aided {
            self.earned_claw = store.reach(Milestone::StoryCleared);
        }
        self.save_progress(store);
        let verdict = self.mode().map_or_else(|| self.practice_verdict(store), |mode| self.score_verdict(mode, store));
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

    /// Why it can't enter a top ten.
    fn score_aid(&self) -> Option<Aid> {
        self.aid().or(first_that_applies([
            (self.run.options().invincible, Aid::Invincible),
            (self.continued, Aid::Continued),
            (self.mode() == Some(GameMode::Story) && !self.from_the_top, Aid::LaterStart),
        ]))
    }

    /// Why it can't improve an attack's record.
    fn attack_aid(&self, store: &Store) -> Option<Aid> {
        let options = self.run.options();
        self.aid().or(first_that_applies([
            (options.invincible, Aid::Invincible),
            (self.is_slowed(store), Aid::Slowed),
            (options.shot_level.is_some_and(|level| level != options.start.shot_level()), Aid::ShotLevel),
        ]))
    }

    /// Why it can't count as a clear.
    fn clear_aid(&self, store: &Store) -> Option<Aid> {
        self.aid().or(first_that_applies([
            (self.run.options().invincible && self.run.sim().tally().hits > 0, Aid::Invincible),
            (self.is_slowed(store), Aid::Slowed),
        ]))
    }

    /// A practised attack is cleared as it ends, though the run goes on for a moment, and the player may leave in it.
    fn is_cleared(&self) -> bool {
        let sim = self.run.sim();
        let attack_ended = sim.attacks().last().is_some_and(|attack| attack.outcome != AttackOutcome::Unfinished);
        match sim.outcome() {
            Outcome::Running => attack_ended && matches!(self.run.options().start, Start::Attack(_)),
            outcome => outcome == Outcome::Won,
        }
    }

    fn update_earned(&mut self) {
        if self.mode().is_some() && self.run.sim().tally().score > 0 && self.score_aid().is_none() {
            self.earned = Some(self.score());
        }
    }

    /// A player who always plays slowed, by the options, earns clears and medals at that speed.
    fn is_slowed(&self, store: &Store) -> bool {
        self.min_speed < store.settings().game_speed
    }

    fn save_attack(&mut self, store: &mut Store) {
        let (options, attacks) = (self.run.options(), self.run.sim().attacks());
        let Some(result) = attacks.last() else { return };
        let (aid, name) = (self.attack_aid(store), result.start_name());
        let earlier = aid.map_or_else(|| Ok(store.attack_record(&name, options.difficulty)), Err);
        self.earlier_records.entry(attacks.len() - 1).or_insert(earlier);
        if aid.is_none() {
            store.improve_attack_record(&name, options.difficulty, AttackRecord::of(result));
        }
    }

    fn score_verdict(&self, mode: GameMode, store: &Store) -> Verdict {
        let (key, top_tens) = (TopTenKey::current(mode, self.run.options().difficulty), &store.scores().top_tens);
        let is_listed = top_tens.rank(key, self.id).is_some();
        match (self.score_aid(), &self.earned, top_tens.place(key, self.id)) {
            (Some(aid), Some(earned), _) if is_listed => Verdict::PartlyRecorded { score: earned.score, aid },
            (Some(aid), ..) => Verdict::Aided(aid),
            (None, _, Some(place)) => Verdict::Placed { place, speed: self.min_speed },
            (None, _, None) if is_listed => Verdict::DaysBest,
            (None, _, None) => Verdict::OutsideTopTen,
        }
    }

    fn practice_verdict(&self, store: &Store) -> Verdict {
        let (options, cleared) = (self.run.options(), self.is_cleared());
        let counts = self.clear_counted && !self.run.rewound();
        match self.clear_aid(store) {
            Some(aid) if cleared && !counts => Verdict::Aided(aid),
            _ => Verdict::Practised { cleared, record: store.record(&options.start.to_string(), options.difficulty) },
        }
    }
}

/// The best saved score of a run with these options.
pub fn saved_best(&RunOptions { start, difficulty, seed, .. }: &RunOptions, store: &Store) -> u64 {
    let best = match start {
        Start::Story(_) => store.top_ten(GameMode::Story, difficulty).first(),
        Start::Riptide => store.scores().top_tens.best_riptide(seed, difficulty),
        _ => return store.attack_record(&start.to_string(), difficulty).best_score,
    };
    best.map_or(0, |best| best.score)
}

fn first_that_applies<const N: usize>(aids: [(bool, Aid); N]) -> Option<Aid> {
    aids.into_iter().find_map(|(applies, aid)| applies.then_some(aid))
}
