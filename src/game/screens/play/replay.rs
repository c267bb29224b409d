//! A run watched again, by simulating it from its input log.

use super::attempt::saved_best;
use super::replay_bar::{BarButton, Playback, ReplayBar};
use crate::game::audio::{MenuSound, Theme};
use crate::game::earnings::{Aid, AttackEarnings, Earnings, score_of};
use crate::game::input::{Action, Intent, Nav, Phase, Pointer};
use crate::game::replay::Proof;
use crate::game::run::Replay;
use crate::game::screens::run_choice::{Reply, RunChoice};
use crate::game::sim::{Sim, TICKS_PER_SECOND};
use crate::game::ui::{Background, Command, Context, InputMode, Presenter, Screen, ScreenInfo, TapTarget, music_for};
use crate::game::view::{Canvas, Controls};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL_SPEED: usize = 2;
/// How far one press of left or right goes.
const SKIP_TICKS: i64 = 5 * TICKS_PER_SECOND as i64;
/// A seek simulates this much in each frame: about 8 ms of work, so that the window stays alive.
const SEEK_TICKS_PER_FRAME: u32 = 500;

pub struct ReplayScreen {
    replay: Replay,
    /// The whole run's, but for the score, which follows the replay.
    earnings: Earnings,
    presenter: Presenter,
    speed: usize,
    paused: bool,
    seek: Option<Seek>,
    /// The tick under the pointer that is dragging along the timeline.
    scrub: Option<u64>,
    reply: Reply,
}

/// A jump that may take many frames.
struct Seek {
    target: u64,
    /// The tick that the work began at.
    from: u64,
    /// A seek backwards simulates from the start. It does so in a second replay, so that cancelling loses nothing.
    from_start: Option<Replay>,
}

impl ReplayScreen {
    pub fn new(replay: Replay, earnings: Earnings, reply: Reply, cx: &mut Context) -> Self {
        cx.overlay.resume();
        let presenter = Presenter::new(replay.sim(), cx);
        let earnings = Earnings { counted: 0, ..earnings };
        Self { replay, earnings, presenter, speed: NORMAL_SPEED, paused: false, seek: None, scrub: None, reply }
    }

    /// Watching earns nothing, so its cards show each attack's medal as it was made.
    pub fn of_proof(proof: &Proof, cx: &mut Context) -> Self {
        let aid = proof.sim().tide().map(|_| Aid::Riptide);
        let as_made = |&result| AttackEarnings { result, aid, is_new_medal: false, is_new_best: false };
        let earnings = Earnings { attacks: proof.sim().attacks().iter().map(as_made).collect(), ..Earnings::default() };
        Self::new(proof.replay(), earnings, Reply::default(), cx)
    }

    fn now(&self) -> u64 {
        self.replay.sim().ticks()
    }

    fn seek_to(&mut self, target: u64) {
        let target = target.min(self.replay.length());
        let in_progress =
            self.seek.take().and_then(|seek| seek.from_start).filter(|from_start| from_start.sim().ticks() <= target);
        let from_start = (target < self.now()).then(|| in_progress.unwrap_or_else(|| self.replay.restarted()));
        self.seek = Some(Seek { target, from: if from_start.is_some() { 0 } else { self.now() }, from_start });
    }

    fn skip(&mut self, ticks: i64) {
        self.seek_to(self.seek.as_ref().map_or(self.now(), |seek| seek.target).saturating_add_signed(ticks));
    }

    fn continue_seek(&mut self, mut seek: Seek, cx: &mut Context) {
        let forwards = seek.from_start.is_none();
        let arrived = seek.from_start.as_mut().unwrap_or(&mut self.replay).seek(seek.target, SEEK_TICKS_PER_FRAME);
        if !arrived {
            self.seek = Some(seek);
        } else if let Some(from_start) = seek.from_start {
            self.replay = from_start;
        }
        if arrived || forwards {
            self.presenter.jump_to(self.replay.sim(), cx);
        }
    }

    fn press(&mut self, button: BarButton, cx: &mut Context) -> Command {
        cx.audio.menu(MenuSound::Move);
        match button {
            BarButton::Close if self.seek.is_some() => self.seek = None,
            BarButton::Close => {
                cx.overlay.resume();
                return self.reply.send(RunChoice::Results);
            }
            BarButton::Play if cx.overlay.time_scale() == 0.0 => {
                cx.overlay.resume();
                self.paused = false;
            }
            BarButton::Play if self.now() == self.replay.length() => {
                self.paused = false;
                self.seek_to(0);
            }
            BarButton::Play => self.paused ^= true,
            BarButton::Back => self.skip(-SKIP_TICKS),
            BarButton::Forward => self.skip(SKIP_TICKS),
            BarButton::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
        }
        Command::Stay
    }

    fn handle_pointer(&mut self, pointer: Pointer, cx: &mut Context) -> Command {
        let bar = ReplayBar::new(cx);
        let tick = (bar.fraction_at(pointer.at) * self.replay.length() as f32) as u64;
        match (pointer.phase, self.scrub) {
            (Phase::Down, _) => match bar.button_at(pointer.at) {
                Some(button) => return self.press(button, cx),
                None => self.scrub = bar.track_contains(pointer.at).then_some(tick),
            },
            (Phase::Moved, Some(_)) => self.scrub = Some(tick),
            (Phase::Up, Some(_)) => {
                self.scrub = None;
                self.seek_to(tick);
            }
            _ => self.scrub = None,
        }
        Command::Stay
    }

    fn playback(&self, cx: &Context) -> Playback {
        let progress = |seek: &Seek| {
            let reached = seek.from_start.as_ref().unwrap_or(&self.replay).sim().ticks();
            (reached - seek.from) as f32 / (seek.target - seek.from).max(1) as f32
        };
        Playback {
            now: self.now(),
            length: self.replay.length(),
            target: self.scrub.or(self.seek.as_ref().map(|seek| seek.target)),
            seek_progress: self.seek.as_ref().map(progress),
            speed: SPEEDS[self.speed],
            paused: self.paused || cx.overlay.time_scale() == 0.0,
        }
    }
}

impl Screen for ReplayScreen {
    fn info(&self) -> ScreenInfo {
        ScreenInfo {
            name: "replay",
            input_mode: InputMode::Replay,
            is_static: self.paused && self.seek.is_none(),
            ..ScreenInfo::default()
        }
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Command {
        match (intent, intent.nav(), intent.action()) {
            (Intent::Pointer(pointer), ..) => return self.handle_pointer(pointer, cx),
            (Intent::Interrupted, ..) => (self.paused, self.scrub) = (true, None),
            (_, Some(Nav::Back), _) => return self.press(BarButton::Close, cx),
            (_, Some(Nav::Confirm), _) | (_, None, Some(Action::Pause)) => return self.press(BarButton::Play, cx),
            (_, Some(Nav::Left), _) | (_, None, Some(Action::Rewind)) => self.skip(-SKIP_TICKS),
            (_, Some(Nav::Right), _) => self.skip(SKIP_TICKS),
            (_, Some(Nav::Up), _) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (_, Some(Nav::Down), _) => self.speed = self.speed.saturating_sub(1),
            (_, None, Some(Action::Restart)) => self.seek_to(0),
            _ => {}
        }
        Command::Stay
    }

    fn update(&mut self, seconds: f32, cx: &mut Context) -> Command {
        if let Some(seek) = self.seek.take() {
            self.continue_seek(seek, cx);
            return Command::Stay;
        }
        let seconds = if self.paused { 0.0 } else { seconds * SPEEDS[self.speed] };
        for _ in 0..self.presenter.ticks_due(seconds, cx) {
            if self.now() == self.replay.length() {
                self.paused = true;
                break;
            }
            self.replay.step();
            self.presenter.present(self.replay.sim(), cx);
        }
        Command::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        ReplayBar::new(cx).draw(canvas, &self.playback(cx), cx);
    }

    fn background(&mut self) -> Option<&mut dyn Background> {
        Some(self)
    }

    fn targets(&self, cx: &Context) -> Vec<TapTarget> {
        ReplayBar::new(cx).targets()
    }
}

impl Background for ReplayScreen {
    fn sim(&self) -> Option<&Sim> {
        Some(self.replay.sim())
    }

    fn theme(&self) -> Theme {
        music_for(self.replay.sim())
    }

    fn controls(&self) -> Controls {
        Controls::ReplayBar
    }

    fn draw_background(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (options, sim) = (self.replay.options(), self.replay.sim());
        self.earnings.score = score_of(options.start, sim);
        self.presenter.draw(canvas, sim, &self.earnings, saved_best(options, &cx.store), None, cx);
    }
}
