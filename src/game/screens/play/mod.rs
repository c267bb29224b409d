//! A run being played. It stays on the stack under its pause menu and results, and carries out their answers.

mod attempt;
mod captions;
mod ending;
mod game_over;
mod hands;
mod pause;
mod replay;
mod results;
mod timeline;
mod viewing;

pub use hands::Hands;
pub use pause::Pause;
pub use viewing::Viewing;

use super::aquarium::Aquarium;
use super::context::Context;
use super::screen::{Choice, Command, Covered, Keys, Screen, Target, World};
use super::{menu, prompts};
use crate::game::audio::Theme;
use crate::game::content::Start;
use crate::game::input::{Action, Intent, Nav};
use crate::game::run::RunOptions;
use crate::game::sim::{Outcome, Sim};
use crate::game::view::Canvas;
use attempt::Attempt;
use ending::Ending;
use game_over::GameOver;
use replay::Watching;
use results::Results;

/// How long the last picture of a run stays before a menu covers it.
const LAST_LOOK_SECONDS: f32 = 0.9;
/// How long time stands still after a rewind, for the player to find the shrimp again.
const REWIND_HOLD_SECONDS: f32 = 0.6;
/// The most ticks of a run that are played to have something behind a screen opened by name.
const STAGED_TICKS: u64 = 1500;

/// The screen that plays a run.
pub fn begin(options: RunOptions, cx: &mut Context) -> Box<dyn Screen> {
    if options.start == Start::Aquarium {
        Box::new(Aquarium::open(options, cx))
    } else {
        Box::new(Play::new(options, cx))
    }
}

pub struct Play {
    /// What a restart goes back to, even after a continue.
    origin: RunOptions,
    attempt: Attempt,
    viewing: Viewing,
    hands: Hands,
    /// Presses of the rewind key in this frame, which are served by one simulation.
    rewinds: u32,
    hold_seconds: f32,
    seconds_since_end: f32,
    /// Whether the player has been shown that the run is over.
    over: bool,
}

impl Play {
    fn new(options: RunOptions, cx: &mut Context) -> Self {
        Self::of(Attempt::new(options.clone()), options, cx)
    }

    fn of(attempt: Attempt, origin: RunOptions, cx: &mut Context) -> Self {
        cx.inspector.resume();
        let (viewing, hands) = (Viewing::of(attempt.run.sim(), cx), Hands::new(attempt.is_practice()));
        Self { origin, attempt, viewing, hands, rewinds: 0, hold_seconds: 0.0, seconds_since_end: 0.0, over: false }
    }

    /// A run in progress under the screen called `name`, if that is one of a run's.
    pub fn staged(name: &str, options: RunOptions, cx: &mut Context) -> Option<Vec<Box<dyn Screen>>> {
        let mut play = Self::new(options, cx);
        play.attempt.run.play_until(STAGED_TICKS);
        play.viewing.jump_to(play.attempt.run.sim(), cx);
        let above = match name {
            "pause" => vec![play.pause(cx)],
            "continue" => vec![play.game_over(cx)],
            "results" => vec![play.results(cx)],
            "ending" => vec![Box::new(Ending::default()) as _],
            "replay" => vec![Box::new(Watching::new(play.attempt.run.replay(), cx)) as _],
            _ => return None,
        };
        Some([Box::new(play) as _].into_iter().chain(above).collect())
    }

    fn speed(&self, cx: &Context) -> u8 {
        let practice = cx.practice.speed.filter(|_| self.attempt.is_practice());
        practice.unwrap_or(cx.settings().game_speed)
    }

    fn restart(&mut self, cx: &mut Context) {
        // The endless mode keeps its day's seed, even past midnight.
        let seed = if self.origin.start == Start::Riptide { self.origin.seed } else { cx.seed_for(self.origin.start) };
        *self = Self::new(RunOptions { seed, ..self.origin.clone() }, cx);
    }

    fn rewind(&mut self, cx: &mut Context) {
        self.attempt.rewind(std::mem::take(&mut self.rewinds));
        self.viewing.jump_to(self.attempt.run.sim(), cx);
        (self.hold_seconds, self.seconds_since_end, self.over) = (REWIND_HOLD_SECONDS, 0.0, false);
    }

    fn play(&mut self, seconds: f32, cx: &mut Context) {
        let speed = self.speed(cx);
        if cx.inspector.pace() != 1.0 {
            self.attempt.bend_time();
            cx.inspector.warn("Time was bent, so this run saves no score.");
        }
        for _ in 0..self.viewing.ticks_due(seconds * f32::from(speed) / 100.0, cx) {
            let input = self.hands.input(self.attempt.run.sim(), cx);
            self.attempt.tick(input, speed, &mut cx.store);
            self.viewing.present(self.attempt.run.sim(), cx);
            if self.attempt.run.sim().outcome() != Outcome::Running {
                // Saved at once, so that closing the window now loses nothing.
                self.attempt.settle(&mut cx.store);
                break;
            }
        }
    }

    /// The screen that follows the run's last tick.
    fn aftermath(&mut self, cx: &mut Context) -> Box<dyn Screen> {
        self.over = true;
        match (self.attempt.run.sim().outcome(), self.origin.start) {
            (Outcome::Won, Start::Story(_)) => Box::new(Ending::default()),
            _ if self.attempt.can_continue() => self.game_over(cx),
            _ => self.results(cx),
        }
    }

    fn pause(&mut self, cx: &Context) -> Box<dyn Screen> {
        self.hands.let_go();
        menu::open(Pause::of(self.attempt.run.options(), self.attempt.run.sim()), cx)
    }

    fn game_over(&mut self, cx: &mut Context) -> Box<dyn Screen> {
        let verdict = self.attempt.settle(&mut cx.store);
        menu::open(GameOver::new(self.attempt.run.sim(), verdict), cx)
    }

    fn results(&mut self, cx: &mut Context) -> Box<dyn Screen> {
        self.over = true;
        let verdict = self.attempt.settle(&mut cx.store);
        menu::open(Results::new(&self.attempt, verdict), cx)
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Command {
        let running = self.attempt.run.sim().outcome() == Outcome::Running;
        let interrupts = intent == Intent::Interrupted || intent == Nav::Back.into();
        match if interrupts { Some(Action::Pause) } else { self.hands.handle(intent, cx) } {
            Some(Action::Pause) if running => return Command::Push(self.pause(cx)),
            Some(Action::Restart) if self.attempt.is_practice() => self.restart(cx),
            Some(Action::Rewind) if self.attempt.is_practice() => self.rewinds += 1,
            _ => {}
        }
        Command::Stay
    }

    fn update(&mut self, seconds: f32, cx: &mut Context) -> Command {
        if self.rewinds > 0 {
            self.rewind(cx);
        } else if self.hold_seconds > 0.0 {
            self.hold_seconds = (self.hold_seconds - seconds).max(0.0);
            // What the hands did while time stood still is not saved up.
            self.hands.input(self.attempt.run.sim(), cx);
        } else if self.attempt.run.sim().outcome() == Outcome::Running {
            self.play(seconds, cx);
        } else {
            self.viewing.linger(seconds, self.attempt.run.sim());
            self.seconds_since_end += seconds;
            if self.seconds_since_end >= LAST_LOOK_SECONDS {
                return Command::Push(self.aftermath(cx));
            }
        }
        Command::Stay
    }

    fn resume(&mut self, choice: Choice, cx: &mut Context) -> Command {
        self.hands.let_go();
        match choice {
            Choice::Restart => self.restart(cx),
            Choice::Rewind => self.rewinds += 1,
            Choice::Continue => *self = Self::of(self.attempt.continued(), self.origin.clone(), cx),
            Choice::Results => {
                cx.inspector.reset(self.attempt.run.sim());
                return Command::Push(self.results(cx));
            }
            Choice::Watch => return Command::push(Watching::new(self.attempt.run.replay(), cx)),
            Choice::Leave => return Command::Pop,
        }
        Command::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let sim = self.attempt.run.sim();
        canvas.transformed(cx.layout.field.point(), cx.layout.scale(), |canvas| {
            if self.attempt.is_practice() && self.origin.bot.is_none() {
                captions::trainer_keys(canvas, sim, cx);
                captions::rewound(canvas, sim, self.hold_seconds / REWIND_HOLD_SECONDS);
            }
            captions::speed(canvas, self.speed(cx));
        });
        self.hands.draw(canvas, sim, cx);
    }

    fn world(&mut self) -> Option<&mut dyn World> {
        Some(self)
    }

    fn keys(&self) -> Keys {
        Keys::Play
    }

    fn is_still(&self) -> bool {
        false
    }

    fn targets(&self, cx: &Context) -> Vec<Target> {
        self.hands.targets(cx)
    }
}

impl World for Play {
    fn sim(&self) -> Option<&Sim> {
        Some(self.attempt.run.sim())
    }

    fn theme(&self) -> Theme {
        let sim = self.attempt.run.sim();
        match (sim.outcome(), self.origin.start) {
            (Outcome::Won, Start::Story(_)) => Theme::Ending,
            _ => viewing::theme(sim),
        }
    }

    fn wait(&mut self, _seconds: f32) -> Covered {
        if self.over { Covered::Over } else { Covered::Paused }
    }

    fn draw_world(&mut self, canvas: &mut Canvas, cx: &Context) {
        let top_ten = self.attempt.mode().map(|mode| cx.store.top_ten(mode, self.origin.difficulty));
        let best = top_ten.and_then(<[_]>::first).map_or(0, |best| best.score);
        self.viewing.draw(canvas, self.attempt.run.sim(), best, Some(&prompts::key_names(cx)), cx);
    }
}
