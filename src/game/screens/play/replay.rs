//! A run watched again, by simulating it from its input log.

use super::timeline::{Part, Reading, Timeline};
use super::viewing::{self, Viewing};
use crate::game::audio::{MenuSound, Theme};
use crate::game::input::{Action, Intent, Nav, Phase, Pointer};
use crate::game::run::Replay;
use crate::game::screens::context::Context;
use crate::game::screens::screen::{Choice, Command, Keys, Screen, Target, World};
use crate::game::sim::{Sim, TICKS_PER_SECOND};
use crate::game::view::Canvas;

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL_SPEED: usize = 2;
/// How far one press of left or right goes.
const SKIP_TICKS: i64 = 5 * TICKS_PER_SECOND as i64;
/// A seek simulates this much in each frame: about 8 ms of work, so that the window stays alive.
const SEEK_TICKS_PER_FRAME: u32 = 500;

pub struct Watching {
    replay: Replay,
    viewing: Viewing,
    speed: usize,
    paused: bool,
    seek: Option<Seek>,
    /// The tick under the pointer that is dragging along the timeline.
    scrub: Option<u64>,
}

/// A jump that may take many frames.
struct Seek {
    target: u64,
    /// The tick that the work began at.
    from: u64,
    /// Going back means starting again. A second replay does that, so that cancelling loses nothing.
    behind: Option<Replay>,
}

impl Watching {
    pub fn new(replay: Replay, cx: &mut Context) -> Self {
        let viewing = Viewing::of(replay.sim(), cx);
        Self { replay, viewing, speed: NORMAL_SPEED, paused: false, seek: None, scrub: None }
    }

    fn now(&self) -> u64 {
        self.replay.sim().ticks()
    }

    fn seek_to(&mut self, target: u64) {
        let target = target.min(self.replay.length());
        let under_way = self.seek.take().and_then(|seek| seek.behind).filter(|behind| behind.sim().ticks() <= target);
        let behind = (target < self.now()).then(|| under_way.unwrap_or_else(|| self.replay.restarted()));
        self.seek = Some(Seek { target, from: if behind.is_some() { 0 } else { self.now() }, behind });
    }

    fn skip(&mut self, ticks: i64) {
        self.seek_to(self.seek.as_ref().map_or(self.now(), |seek| seek.target).saturating_add_signed(ticks));
    }

    fn carry_on_seeking(&mut self, mut seek: Seek, cx: &mut Context) {
        let forwards = seek.behind.is_none();
        let arrived = seek.behind.as_mut().unwrap_or(&mut self.replay).seek(seek.target, SEEK_TICKS_PER_FRAME);
        if !arrived {
            self.seek = Some(seek);
        } else if let Some(behind) = seek.behind {
            self.replay = behind;
        }
        if arrived || forwards {
            self.viewing.jump_to(self.replay.sim(), cx);
        }
    }

    fn press(&mut self, part: Part, cx: &mut Context) -> Command {
        cx.audio.menu(MenuSound::Move);
        match part {
            Part::Close if self.seek.is_some() => self.seek = None,
            Part::Close => return Command::Answer(Choice::Results),
            Part::Play if self.now() == self.replay.length() => {
                self.paused = false;
                self.seek_to(0);
            }
            Part::Play => self.paused ^= true,
            Part::Back => self.skip(-SKIP_TICKS),
            Part::Forward => self.skip(SKIP_TICKS),
            Part::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
        }
        Command::Stay
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context) -> Command {
        let timeline = Timeline::of(cx);
        let tick = (timeline.share_at(pointer.at) * self.replay.length() as f32) as u64;
        match (pointer.phase, self.scrub) {
            (Phase::Down, _) => match timeline.part_at(pointer.at) {
                Some(part) => return self.press(part, cx),
                None => self.scrub = timeline.track_holds(pointer.at).then_some(tick),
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

    fn reading(&self) -> Reading {
        let progress = |seek: &Seek| {
            let reached = seek.behind.as_ref().unwrap_or(&self.replay).sim().ticks();
            (reached - seek.from) as f32 / (seek.target - seek.from).max(1) as f32
        };
        Reading {
            now: self.now(),
            length: self.replay.length(),
            target: self.scrub.or(self.seek.as_ref().map(|seek| seek.target)),
            seek_progress: self.seek.as_ref().map(progress),
            speed: SPEEDS[self.speed],
            paused: self.paused,
        }
    }
}

impl Screen for Watching {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Command {
        match (intent, intent.nav(), intent.action()) {
            (Intent::Pointer(pointer), ..) => return self.point(pointer, cx),
            (Intent::Interrupted, ..) => (self.paused, self.scrub) = (true, None),
            (_, Some(Nav::Back), _) => return self.press(Part::Close, cx),
            (_, Some(Nav::Confirm), _) | (_, None, Some(Action::Pause)) => return self.press(Part::Play, cx),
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
            self.carry_on_seeking(seek, cx);
            return Command::Stay;
        }
        let seconds = if self.paused { 0.0 } else { seconds * SPEEDS[self.speed] };
        for _ in 0..self.viewing.ticks_due(seconds, cx) {
            if self.now() == self.replay.length() {
                self.paused = true;
                break;
            }
            self.replay.step();
            self.viewing.present(self.replay.sim(), cx);
        }
        Command::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        Timeline::of(cx).draw(canvas, &self.reading(), cx);
    }

    fn world(&mut self) -> Option<&mut dyn World> {
        Some(self)
    }

    fn keys(&self) -> Keys {
        Keys::Watch
    }

    fn is_still(&self) -> bool {
        self.paused && self.seek.is_none()
    }

    fn targets(&self, cx: &Context) -> Vec<Target> {
        Timeline::of(cx).targets()
    }
}

impl World for Watching {
    fn sim(&self) -> Option<&Sim> {
        Some(self.replay.sim())
    }

    fn theme(&self) -> Theme {
        viewing::theme(self.replay.sim())
    }

    fn draw_world(&mut self, canvas: &mut Canvas, cx: &Context) {
        self.viewing.draw(canvas, self.replay.sim(), 0, None, cx);
    }
}
