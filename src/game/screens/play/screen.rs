//! The screen that plays a run. It stays on the stack under the pause menu and the results, and acts on their choices.

use std::path::PathBuf;
use std::rc::Rc;

use super::attacks::{Attacks, headline};
use super::attempt::{Attempt, saved_best};
use super::captions;
use super::ending::Ending;
use super::game_over::GameOver;
use super::greeting::Greeting;
use super::player_controls::PlayerControls;
use super::replay::ReplayScreen;
use super::results::Results;
use super::time_hold::TimeHold;
use crate::game::audio::Theme;
use crate::game::content::Start;
use crate::game::earnings::Aid;
use crate::game::input::{Action, Intent};
use crate::game::locale::tr;
use crate::game::replay::Trace;
use crate::game::run::RunOptions;
use crate::game::screens::menus::{Pause, Share};
use crate::game::screens::run_choice::{Reply, RunChoice};
use crate::game::sim::{Medal, Outcome, Sim};
use crate::game::store::{Milestone, Store};
use crate::game::ui::{
    Background, BackgroundState, Command, Context, InputMode, Presenter, Screen, ScreenInfo, TapTarget, formatting,
    menu, music_for, prompts,
};
use crate::game::view::Canvas;

/// The delay between a run's last tick and the menu that covers it.
const END_DELAY_SECONDS: f32 = 0.9;

/// The screen that is showing, or was when a practice began, over a run that has ended.
#[derive(Clone, Copy, PartialEq)]
enum AfterRun {
    Ending,
    GameOver,
    Results,
    Attacks,
    Replay,
    Share,
}

pub struct Play {
    /// What a restart goes back to, even after a continue.
    initial_options: RunOptions,
    attempt: Attempt,
    /// In percent, as the trainer set it. `None` is the game's own speed, from the options.
    speed: Option<u8>,
    /// The run that this one races.
    rival: Option<Rc<Trace>>,
    presenter: Presenter,
    controls: PlayerControls,
    /// Presses of the rewind key in this frame. They are applied together, since each rewind re-simulates the run.
    rewinds: u32,
    hold: TimeHold,
    seconds_since_end: f32,
    /// `None` until the player has been shown that the run is over.
    after_run: Option<AfterRun>,
    /// The practice that is open over this run.
    practising: Option<Start>,
    reply: Reply,
}

impl Play {
    pub fn new(mut options: RunOptions, cx: &mut Context) -> Self {
        // The run of a bot or an inputs file must be the same as `simulate`'s, whoever is watching.
        options.snap_learnt |=
            options.bot.is_none() && cx.inputs.is_none() && cx.store.has_reached(Milestone::SnapLearnt);
        Self::with_attempt(Attempt::new(options.clone()), options, cx)
    }

    pub(super) fn with_attempt(mut attempt: Attempt, initial_options: RunOptions, cx: &mut Context) -> Self {
        cx.overlay.resume();
        attempt.scripted = cx.inputs.is_some();
        let (presenter, controls) = (Presenter::new(attempt.run.sim(), cx), PlayerControls::new(attempt.is_practice()));
        Self {
            initial_options,
            attempt,
            speed: None,
            rival: None,
            presenter,
            controls,
            rewinds: 0,
            hold: TimeHold::default(),
            seconds_since_end: 0.0,
            after_run: None,
            practising: None,
            reply: Reply::default(),
        }
    }

    pub fn at_speed(self, speed: Option<u8>) -> Self {
        Self { speed, ..self }
    }

    /// Makes it a race. Its restarts keep its seed.
    pub fn against(self, rival: Rc<Trace>) -> Self {
        Self { rival: Some(rival), ..self }
    }

    /// The file holds the latest attempt.
    pub fn recorded_to(mut self, file: Option<PathBuf>) -> Self {
        self.attempt.recorder.file = file;
        self
    }

    /// The run, and a greeting over it that holds it until the player is ready.
    pub fn greeted(mut self, cx: &Context) -> Vec<Box<dyn Screen>> {
        self.hold.begin();
        let greeting = menu::open(Greeting { options: self.initial_options.clone(), reply: self.reply.clone() }, cx);
        vec![Box::new(self), greeting]
    }

    fn speed(&self, cx: &Context) -> u8 {
        self.speed.unwrap_or(cx.settings().game_speed)
    }

    /// Settles the attempt before it is left. If that cuts an attack's card short, a toast says what the card would have.
    fn settle(&mut self, cx: &mut Context) {
        if let Some(attack) = self.attempt.settle(&mut cx.store).filter(|attack| attack.medal() != Medal::None) {
            cx.toasts.feedback(format!("{} · {}", headline(&attack), formatting::grouped(attack.result.score)));
        }
    }

    fn restart(&mut self, cx: &mut Context) {
        self.settle(cx);
        let seed =
            if self.rival.is_some() { self.initial_options.seed } else { cx.seed_for(self.initial_options.start) };
        if self.initial_options.start == Start::Riptide && seed != self.initial_options.seed {
            cx.toasts.feedback(tr("new-day"));
        }
        self.replace_with(Self::new(RunOptions { seed, ..self.initial_options.clone() }, cx));
    }

    /// The controls carry over, so that a thumb goes on steering and Focus stays on.
    fn replace_with(&mut self, next: Self) {
        let (next, rival) = (next.recorded_to(self.attempt.recorder.file.take()), self.rival.take());
        *self = Self { controls: self.controls.carried_over(), speed: self.speed, rival, ..next };
    }

    fn rewind(&mut self, cx: &mut Context) {
        self.attempt.rewind(std::mem::take(&mut self.rewinds), &mut cx.store);
        self.presenter.jump_to(self.attempt.run.sim(), cx);
        self.hold.begin_after_rewind();
        (self.seconds_since_end, self.after_run) = (0.0, None);
    }

    fn play(&mut self, seconds: f32, cx: &mut Context) {
        let speed = self.speed(cx);
        for _ in 0..self.presenter.ticks_due(seconds * f32::from(speed) / 100.0, cx) {
            if cx.overlay.time_scale() != 1.0 && self.attempt.can_still_earn() {
                self.attempt.note_time_altered(&cx.store);
                cx.overlay.warn(tr("time-altered"));
            }
            let input = self.controls.input(self.attempt.run.sim(), cx);
            self.attempt.tick(input, speed, &mut cx.store);
            self.presenter.present(self.attempt.run.sim(), cx);
            if self.attempt.run.sim().outcome() != Outcome::Running {
                // Saved at once, so that closing the window now loses nothing.
                self.attempt.finish(&mut cx.store);
                break;
            }
        }
    }

    /// The screen that follows the run's last tick.
    fn screen_after_end(&mut self, cx: &mut Context) -> Box<dyn Screen> {
        let sim = self.attempt.run.sim();
        match (sim.outcome(), self.initial_options.start) {
            (Outcome::Won, Start::Story(_)) => self.ending(sim.boss_escaped()),
            _ if self.attempt.is_game_over() => self.game_over(cx),
            _ => self.results(None, cx),
        }
    }

    pub(super) fn pause(&mut self, cx: &Context) -> Box<dyn Screen> {
        self.hold.begin();
        menu::open(Pause::new(self.attempt.run.options(), self.attempt.run.sim(), self.reply.clone()), cx)
    }

    pub(super) fn ending(&mut self, boss_escaped: bool) -> Box<dyn Screen> {
        self.after_run = Some(AfterRun::Ending);
        Box::new(Ending::new(boss_escaped, self.initial_options.claw, self.reply.clone()))
    }

    pub(super) fn game_over(&mut self, cx: &mut Context) -> Box<dyn Screen> {
        self.after_run = Some(AfterRun::GameOver);
        let verdict = self.attempt.finish(&mut cx.store);
        let score = self.attempt.earnings(&cx.store).score;
        menu::open(
            GameOver::new(self.attempt.run.sim(), score, verdict, self.attempt.can_continue(), self.reply.clone()),
            cx,
        )
    }

    pub(super) fn results(&mut self, selected: Option<RunChoice>, cx: &mut Context) -> Box<dyn Screen> {
        self.after_run = Some(AfterRun::Results);
        let verdict = self.attempt.finish(&mut cx.store);
        let (earnings, to_beat) = (self.attempt.earnings(&cx.store), self.rival().map(Trace::score));
        menu::open(Results::new(&self.attempt, earnings, verdict, to_beat, selected, self.reply.clone()), cx)
    }

    pub(super) fn share(&mut self, cx: &Context) -> Box<dyn Screen> {
        self.after_run = Some(AfterRun::Share);
        menu::open(Share::new(&self.attempt.recording(), self.attempt.run.sim(), self.attempt.trace()), cx)
    }

    /// A continue begins with no score, so it is out of the race until a restart.
    fn rival(&self) -> Option<&Trace> {
        self.rival.as_deref().filter(|_| !self.attempt.is_continued())
    }

    pub(super) fn attacks(&mut self, practised: Option<Start>, cx: &mut Context) -> Box<dyn Screen> {
        self.after_run = Some(AfterRun::Attacks);
        match Attacks::new(self.attempt.earnings(&cx.store).attacks, practised, self.reply.clone()) {
            Some(attacks) => menu::open(attacks, cx),
            None => self.results(None, cx),
        }
    }

    pub(super) fn replay(&mut self, cx: &mut Context) -> Box<dyn Screen> {
        self.after_run = Some(AfterRun::Replay);
        Box::new(ReplayScreen::new(self.attempt.run.replay(), self.attempt.earnings(&cx.store), self.reply.clone(), cx))
    }

    /// A practice with this run's difficulty and claw. It opens over this run, which waits beneath it.
    fn practise(&mut self, start: Start, cx: &mut Context) -> Command {
        self.practising = Some(start);
        let RunOptions { difficulty, claw, .. } = self.initial_options;
        Command::push(Self::new(RunOptions { difficulty, claw, ..cx.run_options(start) }, cx))
    }

    /// Does what was chosen on the screen that has just closed.
    fn act_on(&mut self, choice: RunChoice, cx: &mut Context) -> Command {
        match choice {
            RunChoice::Restart => self.restart(cx),
            RunChoice::Rewind => self.rewinds += 1,
            RunChoice::Continue => {
                self.replace_with(Self::with_attempt(self.attempt.continued(), self.initial_options.clone(), cx))
            }
            RunChoice::GameOver => return Command::Push(self.game_over(cx)),
            RunChoice::Results => {
                cx.overlay.reset();
                let came_from = match self.after_run {
                    Some(AfterRun::Attacks) => Some(RunChoice::Attacks),
                    Some(AfterRun::Replay) => Some(RunChoice::WatchReplay),
                    _ => None,
                };
                return Command::Push(self.results(came_from, cx));
            }
            RunChoice::Attacks => return Command::Push(self.attacks(None, cx)),
            RunChoice::Practise(start) => return self.practise(start, cx),
            RunChoice::WatchReplay => return Command::Push(self.replay(cx)),
            RunChoice::Race => {
                self.rival = Some(Rc::new(self.attempt.trace().clone()));
                self.restart(cx);
            }
            RunChoice::Share => return Command::Push(self.share(cx)),
            RunChoice::Leave => {
                self.settle(cx);
                return Command::Pop;
            }
        }
        Command::Stay
    }
}

impl Screen for Play {
    fn info(&self) -> ScreenInfo {
        ScreenInfo { name: "play", input_mode: InputMode::Play, ..ScreenInfo::default() }
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Command {
        let running = self.attempt.run.sim().outcome() == Outcome::Running;
        match if intent == Intent::Interrupted { Some(Action::Pause) } else { self.controls.handle(intent, cx) } {
            Some(Action::Pause) if running => return Command::Push(self.pause(cx)),
            Some(Action::Restart) if self.attempt.is_practice() => self.restart(cx),
            Some(Action::Rewind) if self.attempt.is_practice() => self.rewinds += 1,
            _ => {}
        }
        Command::Stay
    }

    fn update(&mut self, seconds: f32, cx: &mut Context) -> Command {
        self.controls.catch_up(cx);
        if let Some(choice) = self.reply.take() {
            return self.act_on(choice, cx);
        } else if let Some(practised) = self.practising.take() {
            cx.overlay.reset();
            let from_game_over = self.after_run == Some(AfterRun::GameOver);
            return Command::Push(if from_game_over { self.game_over(cx) } else { self.attacks(Some(practised), cx) });
        } else if self.after_run == Some(AfterRun::Share) {
            return Command::Push(self.results(Some(RunChoice::Share), cx));
        } else if self.rewinds > 0 {
            self.rewind(cx);
        } else if self.attempt.run.sim().outcome() == Outcome::Running {
            if cx.overlay.time_scale() == 0.0 {
                self.hold.begin();
                self.play(0.0, cx);
            } else if self.hold.update(seconds, cx.layout.field) {
                // Discard input given while time is held.
                self.controls.input(self.attempt.run.sim(), cx);
            } else {
                self.play(seconds, cx);
            }
        } else {
            self.presenter.update_after_end(seconds, self.attempt.run.sim());
            self.seconds_since_end += seconds;
            if self.seconds_since_end >= END_DELAY_SECONDS {
                return Command::Push(self.screen_after_end(cx));
            }
        }
        Command::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let sim = self.attempt.run.sim();
        canvas.transformed(cx.layout.field.point(), cx.layout.scale(), |canvas| {
            if self.attempt.is_practice() && self.initial_options.bot.is_none() {
                captions::trainer_keys(canvas, sim, cx);
            }
            if cx.overlay.time_scale() > 0.0 && sim.outcome() == Outcome::Running {
                self.hold.draw(canvas, sim);
            }
            captions::speed(canvas, self.speed(cx));
            // A bot has nothing to lose, and the other two still earn medals.
            let is_news = |aid: &Aid| !matches!(aid, Aid::Bot | Aid::InputsFile | Aid::Continued | Aid::LaterStart);
            if let Some(aid) = self.attempt.earnings(&cx.store).aid.filter(is_news) {
                captions::aid(canvas, aid, self.attempt.is_practice());
            }
        });
        self.controls.draw(canvas, sim, cx);
    }

    fn background(&mut self) -> Option<&mut dyn Background> {
        Some(self)
    }

    fn targets(&self, cx: &Context) -> Vec<TapTarget> {
        self.controls.targets(cx)
    }
}

impl Background for Play {
    fn sim(&self) -> Option<&Sim> {
        Some(self.attempt.run.sim())
    }

    fn theme(&self) -> Theme {
        let sim = self.attempt.run.sim();
        match (sim.outcome(), self.initial_options.start) {
            (Outcome::Won, Start::Story(_)) if !sim.boss_escaped() => Theme::Ending,
            _ => music_for(sim),
        }
    }

    fn update_covered(&mut self, _seconds: f32) -> BackgroundState {
        if self.after_run.is_some() { BackgroundState::Stopped } else { BackgroundState::Paused }
    }

    fn save_progress(&mut self, store: &mut Store) {
        self.attempt.save_progress(store);
    }

    fn step_covered(&mut self, cx: &mut Context) {
        if self.after_run.is_none() && self.attempt.run.sim().outcome() == Outcome::Running {
            self.play(0.0, cx);
        }
    }

    fn time_warning(&self) -> Option<&'static str> {
        self.attempt.can_still_earn().then_some(tr("time-warning"))
    }

    fn draw_background(&mut self, canvas: &mut Canvas, cx: &Context) {
        self.presenter.ghost = self.rival().and_then(|rival| rival.ghost_in(self.attempt.trace()));
        let (run, earnings) = (&self.attempt.run, self.attempt.earnings(&cx.store));
        let best = saved_best(run.options(), &cx.store);
        self.presenter.draw(canvas, run.sim(), &earnings, best, Some(&prompts::key_names(cx)), cx);
    }
}
