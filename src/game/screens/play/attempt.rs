//! One attempt at a run, and the rules for what it earns: a place in a top ten, medals, a clear, or nothing.

use super::recorder::Recorder;
use super::verdict::Verdict;
use crate::game::content::Start;
use crate::game::earnings::{Aid, AttackEarnings, Earnings, score_of};
use crate::game::platform::{self, Date};
use crate::game::replay::{Handling, Recording, Trace};
use crate::game::run::{Run, RunOptions};
use crate::game::sim::{AttackOutcome, AttackResult, Event, FIRST_CHAIN, Input, Outcome, Place, TICKS_PER_SECOND};
use crate::game::store::{AttackRecord, GameMode, Milestone, ReplayList, ReplayName, RunId, Score, Store, TopTenKey};

/// How far one press of the rewind key goes back.
pub const REWIND_TICKS: u64 = 3 * TICKS_PER_SECOND as u64;

pub struct Attempt {
    pub run: Run,
    pub id: RunId,
    pub recorder: Recorder,
    /// Whether an inputs file plays.
    pub scripted: bool,
    trace: Trace,
    began: Date,
    /// The last score that counted, as of the last save or of the moment that time was altered.
    earned: Option<Score>,
    /// The run as it was when time was altered, until it has been saved with that score.
    earned_replay: Option<Recording>,
    /// The score that the store was last given.
    saved: Option<Score>,
    /// The lowest speed at which any tick was played, in percent.
    min_speed: u8,
    /// Whether a tick was played below the speed in the options. A player who plays slowed by those earns as usual.
    slowed: bool,
    /// Whether the overlay has stepped or slowed time.
    time_altered: bool,
    continued: bool,
    /// The stage that it began in, before any continue.
    first_stage: Place,
    /// Each attack that has been scored, with the tick at which it was. These can no longer change.
    scored: Vec<(u64, AttackEarnings)>,
    forecast: Option<Forecast>,
    /// The tick at which the run was last played ahead, which is too slow to do twice.
    played_ahead_at: Option<u64>,
    earned_claw: bool,
    /// Whether the trainer's count of attempts includes this one.
    counted: bool,
    /// Whether the trainer's count of clears does.
    clear_counted: bool,
    /// Set once the run is over and whatever it earned is saved.
    verdict: Option<Verdict>,
}

/// What was saved for an attack that has ended but isn't scored yet, in case the game closes.
#[derive(Clone, Copy)]
struct Forecast {
    before: AttackRecord,
    saved: AttackRecord,
}

impl Attempt {
    pub fn new(options: RunOptions) -> Self {
        Self::with_run(Run::new(options))
    }

    fn with_run(run: Run) -> Self {
        Self {
            first_stage: run.options().start.place(),
            run,
            id: RunId::fresh(),
            recorder: Recorder::default(),
            scripted: false,
            trace: Trace::default(),
            began: platform::today(),
            earned: None,
            earned_replay: None,
            saved: None,
            min_speed: 100,
            slowed: false,
            time_altered: false,
            continued: false,
            scored: Vec::new(),
            forecast: None,
            played_ahead_at: None,
            earned_claw: false,
            counted: false,
            clear_counted: false,
            verdict: None,
        }
    }

    /// A new attempt from the start of the stage that this one reached.
    pub fn continued(&self) -> Self {
        Self { continued: true, first_stage: self.first_stage, ..Self::with_run(self.run.continued()) }
    }

    pub fn is_continued(&self) -> bool {
        self.continued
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

    /// In the run's first stage, a continue would only be a restart that can't score.
    pub fn can_continue(&self) -> bool {
        self.is_game_over() && self.run.sim().water().place != self.first_stage
    }

    fn is_whole_story(&self) -> bool {
        self.mode() == Some(GameMode::Story) && self.first_stage == Place::Shallows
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
        if !std::mem::replace(&mut self.counted, true) && self.is_practice() && self.is_by_a_person() {
            store.count_attempt(&options.start.to_string(), options.difficulty);
        }
        self.min_speed = self.min_speed.min(speed);
        self.slowed |= speed < store.settings().game_speed;
        self.step(input, store);
    }

    /// Lets the bot play, or nobody, until this tick or the run's end. Nothing is earned meanwhile.
    pub fn skip_to(&mut self, tick: u64) {
        while self.run.sim().ticks() < tick && self.run.sim().outcome() == Outcome::Running {
            self.run.tick(Input::default());
            self.trace.record(self.run.options().start, self.run.sim());
        }
    }

    fn is_by_a_person(&self) -> bool {
        self.run.options().bot.is_none() && !self.scripted
    }

    fn step(&mut self, input: Input, store: &mut Store) {
        self.run.tick(input);
        let sim = self.run.sim();
        self.trace.record(self.run.options().start, sim);
        if sim.tally().best_chain >= FIRST_CHAIN && self.is_by_a_person() {
            store.reach(Milestone::SnapLearnt);
        }
        if sim.events().iter().any(|event| matches!(event, Event::AttackScored { .. })) {
            for attack in self.earnings(store).attacks.split_off(self.scored.len()) {
                self.save_attack(&attack, store);
                self.forecast = None;
                self.scored.push((self.run.sim().ticks(), attack));
            }
        }
    }

    /// What it has earned so far.
    pub fn earnings(&self, store: &Store) -> Earnings {
        self.earnings_of(&self.run, store)
    }

    /// `run` is this attempt's, or that run played ahead.
    fn earnings_of(&self, run: &Run, store: &Store) -> Earnings {
        let (start, sim) = (run.options().start, run.sim());
        let unscored = sim.attacks().iter().skip(self.scored.len()).map(|result| self.judge(result, run, store));
        let attacks = Vec::from_iter(self.scored.iter().map(|&(_, attack)| attack).chain(unscored));
        let score = score_of(start, sim);
        let aid = match (start, attacks.last()) {
            (Start::Attack(_), Some(only)) => only.aid,
            _ if self.is_practice() => self.attack_aid(run),
            _ => self.score_aid(run),
        };
        let counted = match start {
            Start::Stage(_) => 0,
            _ if aid.is_none() => score,
            _ => self.earned.as_ref().map_or(0, |earned| earned.score),
        };
        let is_won = match start {
            Start::Attack(_) => attacks.last().is_some_and(|only| only.result.outcome == AttackOutcome::Beaten),
            _ => sim.outcome() == Outcome::Won && !sim.boss_escaped(),
        };
        let clear_aid = self.clear_aid(run).filter(|_| !self.clear_counted || run.rewound());
        let clear = (self.is_practice() && is_won).then(|| clear_aid.map_or(Ok(()), Err));
        Earnings { score, aid, counted, attacks, clear }
    }

    fn judge(&self, &result: &AttackResult, run: &Run, store: &Store) -> AttackEarnings {
        let (aid, before) = (self.attack_aid(run), self.record_before(&result, store));
        let is_kept = aid.is_none() && result.outcome != AttackOutcome::Unfinished;
        let (is_new_medal, is_new_best) = (result.medal() > before.medal, result.score > before.best_score);
        AttackEarnings { result, aid, is_new_medal: is_kept && is_new_medal, is_new_best: is_kept && is_new_best }
    }

    /// The record that an unscored attack has to beat.
    fn record_before(&self, result: &AttackResult, store: &Store) -> AttackRecord {
        let saved = || store.attack_record(&result.start_name(), self.run.options().difficulty);
        self.forecast.map_or_else(saved, |forecast| forecast.before)
    }

    /// Whether this was the player's first clear of the story.
    pub fn earned_claw(&self) -> bool {
        self.earned_claw
    }

    /// The run as a top ten would list it.
    pub fn score(&self) -> Score {
        self.entry_of(&self.run)
    }

    fn entry_of(&self, run: &Run) -> Score {
        let (options, sim) = (run.options(), run.sim());
        Score {
            score: score_of(options.start, sim),
            best_chain: sim.tally().best_chain,
            stage: sim.water().place.name().into(),
            tide: sim.tide(),
            won: sim.outcome() == Outcome::Won,
            claw: sim.claw().name.into(),
            speed: self.min_speed,
            seed: options.seed,
            date: Date::from_seed(options.seed).filter(|_| options.start == Start::Riptide).unwrap_or(self.began),
        }
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub fn recording(&self) -> Recording {
        self.recording_of(&self.run)
    }

    fn recording_of(&self, run: &Run) -> Recording {
        let &Self { min_speed: speed, time_altered, continued, scripted, .. } = self;
        Recording::of(run, Handling { speed, rewound: run.rewound(), time_altered, continued, scripted }, self.began)
    }

    /// Whether there is anything left to lose by altering time.
    pub fn can_still_earn(&self) -> bool {
        self.verdict.is_none() && self.aid(&self.run).is_none()
    }

    /// Nothing counts from here on, but the score so far still does.
    pub fn note_time_altered(&mut self, store: &Store) {
        let earnings = self.earnings(store);
        self.earned = self.entry_that_counts(&self.run, &earnings);
        self.earned_replay = earnings.aid.is_none().then(|| self.recording());
        self.time_altered = true;
    }

    /// Goes back `steps` times three seconds, or to the start. What was earned before the first rewind is kept.
    pub fn rewind(&mut self, steps: u32, store: &mut Store) {
        let target = self.run.sim().ticks().saturating_sub(REWIND_TICKS * u64::from(steps));
        self.settle(store);
        self.run.rewind_to(target);
        self.trace.rewind_to(target);
        self.scored.retain(|&(tick, _)| tick <= target);
        self.verdict = None;
    }

    /// Call it before the attempt is left. It plays through a payout with nothing pressed, and saves. Returns the attack
    /// that this scored.
    pub fn settle(&mut self, store: &mut Store) -> Option<AttackEarnings> {
        let scored_before = self.scored.len();
        while self.run.is_paying_out() {
            self.step(Input::default(), store);
        }
        self.save_progress(store);
        store.prune_replays();
        self.scored.get(scored_before).map(|&(_, attack)| attack)
    }

    /// Saves what [`Self::settle`] would, but leaves the run where it is: the game may be closing, or may go on.
    pub fn save_progress(&mut self, store: &mut Store) {
        let (tick, is_paying_out) = (self.run.sim().ticks(), self.run.is_paying_out() && self.can_still_earn());
        if is_paying_out && self.played_ahead_at.replace(tick) == Some(tick) {
            return;
        }
        let ahead = is_paying_out.then(|| self.run.paid_out());
        let run = ahead.as_ref().unwrap_or(&self.run);
        let (earnings, &RunOptions { start, difficulty, invincible, .. }) =
            (self.earnings_of(run, store), run.options());
        if run.sim().outcome() == Outcome::Won && self.is_whole_story() && !invincible && self.aid(run).is_none() {
            self.earned_claw |= store.reach(Milestone::StoryCleared);
        }
        self.earned = self.entry_that_counts(run, &earnings);
        if let Some((mode, score)) = self.mode().zip(self.earned.clone()).filter(|_| self.earned != self.saved) {
            store.save_score(self.id, mode, difficulty, score);
            self.saved = self.earned.clone();
        }
        if let Some(attack) = earnings.attacks.get(self.scored.len()).filter(|_| is_paying_out) {
            self.forecast = Some(self.save_attack(attack, store));
        }
        if earnings.clear == Some(Ok(())) && !std::mem::replace(&mut self.clear_counted, true) {
            store.count_clear(&start.to_string(), difficulty);
        }
        self.save_replay(ahead.as_ref(), earnings.aid, store);
    }

    fn save_replay(&mut self, ahead: Option<&Run>, aid: Option<Aid>, store: &mut Store) {
        if let Some(earned) = self.earned_replay.take()
            && let Some(name) = self.listing(&self.run, earned.label.score, store).filter(|_| !self.is_practice())
        {
            self.recorder.list(name, &earned.to_file(), store);
        }
        let run = ahead.unwrap_or(&self.run);
        if run.sim().ticks() > 0 && !self.recorder.has_saved(run.sim().ticks(), run.sim().checksum()) {
            let recording = self.recording_of(run);
            let listing = self.listing(run, recording.label.score, store).filter(|_| aid.is_none());
            self.recorder.save(&recording, listing, store);
        }
    }

    /// The name that its replay is listed under, if it is in a top ten or is a practice that was played to its end.
    fn listing(&self, run: &Run, score: u64, store: &Store) -> Option<ReplayName> {
        let &RunOptions { start, difficulty, seed, .. } = run.options();
        let list = match (self.mode(), start, run.sim().outcome()) {
            (Some(mode), ..) => {
                let key = TopTenKey::current(mode, difficulty, seed);
                store.scores().top_tens.place(key, self.id).map(|_| ReplayList::TopTen(key))?
            }
            (_, _, Outcome::Won) | (_, Start::Stage(_), Outcome::Lost) => ReplayList::Practice(start, difficulty),
            _ => return None,
        };
        Some(ReplayName::listed(list, score, self.id))
    }

    /// Saves it in place of any forecast.
    fn save_attack(&self, attack: &AttackEarnings, store: &mut Store) -> Forecast {
        let before = self.record_before(&attack.result, store);
        let saved = if attack.aid.is_none() { before.best_of(AttackRecord::of(&attack.result)) } else { before };
        let withdrawn = self.forecast.map(|forecast| forecast.saved);
        store.revise_attack_record(&attack.result.start_name(), self.run.options().difficulty, withdrawn, saved);
        Forecast { before, saved }
    }

    fn entry_that_counts(&self, run: &Run, earnings: &Earnings) -> Option<Score> {
        let counts = self.mode().is_some() && earnings.score > 0 && earnings.aid.is_none();
        if counts { Some(self.entry_of(run)) } else { self.earned.clone() }
    }

    /// Ends the attempt, and saves what it earned. A second call saves nothing more.
    pub fn finish(&mut self, store: &mut Store) -> Verdict {
        if let Some(verdict) = self.verdict {
            return verdict;
        }
        self.settle(store);
        let (options, earnings) = (self.run.options(), self.earnings(store));
        let verdict = match (self.mode(), earnings.clear) {
            (Some(mode), _) => self.place(mode, &earnings, store),
            (None, Some(Err(aid))) => Verdict::NoClear(aid),
            (None, clear) => Verdict::Practised {
                cleared: clear.is_some(),
                record: store.record(&options.start.to_string(), options.difficulty),
            },
        };
        *self.verdict.insert(verdict)
    }

    fn place(&self, mode: GameMode, earnings: &Earnings, store: &Store) -> Verdict {
        let &RunOptions { difficulty, seed, .. } = self.run.options();
        match (earnings.aid, store.scores().top_tens.place(TopTenKey::current(mode, difficulty, seed), self.id)) {
            (Some(aid), Some(_)) => Verdict::PartlyRecorded { score: earnings.counted, aid },
            (Some(aid), _) => Verdict::Aided(aid),
            (None, Some(place)) => Verdict::Placed { place, speed: self.min_speed },
            (None, None) if earnings.score == 0 => Verdict::NothingScored,
            (None, None) => Verdict::OutsideTopTen,
        }
    }

    /// The aids that disqualify any kind of attempt.
    fn aid(&self, run: &Run) -> Option<Aid> {
        first_that_applies([
            (run.options().bot.is_some(), Aid::Bot),
            (self.scripted, Aid::InputsFile),
            (run.rewound(), Aid::Rewound),
            (self.time_altered, Aid::TimeAltered),
            (run.sim().altered_by_pools(), Aid::Pools),
        ])
    }

    /// Why it can't enter a top ten.
    fn score_aid(&self, run: &Run) -> Option<Aid> {
        self.aid(run).or(first_that_applies([
            (run.options().invincible, Aid::Invincible),
            (self.continued, Aid::Continued),
            (self.mode() == Some(GameMode::Story) && !self.is_whole_story(), Aid::LaterStart),
        ]))
    }

    /// Why it can't improve an attack's record.
    fn attack_aid(&self, run: &Run) -> Option<Aid> {
        let options = run.options();
        (options.start == Start::Riptide).then_some(Aid::Riptide).or(self.aid(run)).or(first_that_applies([
            (options.invincible, Aid::Invincible),
            (self.slowed, Aid::Slowed),
            (options.has_unusual_shot_level(), Aid::ShotLevel),
        ]))
    }

    /// Why it can't count as a clear.
    fn clear_aid(&self, run: &Run) -> Option<Aid> {
        self.aid(run).or(first_that_applies([
            (run.options().invincible && run.sim().tally().hits > 0, Aid::Invincible),
            (self.slowed, Aid::Slowed),
        ]))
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
