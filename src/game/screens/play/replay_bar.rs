//! The replay's timeline and buttons.

use std::f32::consts::PI;

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::game::input::{Device, Nav};
use crate::game::locale::tr;
use crate::game::ui::{Context, TapTarget, formatting, menu, prompts};
use crate::game::view::palette::{ACCENT, FAINT, GOLD, MUTED, TEXT};
use crate::game::view::{Canvas, Style};

/// In the layout's units. The panel is as wide as its place allows, up to this.
const MAX_WIDTH: f32 = 370.0;
const HEIGHT: f32 = 114.0;
const HINTS_HEIGHT: f32 = 26.0;
const MARGIN: f32 = 5.0;
const PADDING: f32 = 10.0;
const GAP: f32 = 5.0;

/// A button on the panel.
#[derive(Clone, Copy, PartialEq)]
pub enum BarButton {
    Close,
    Back,
    Play,
    Forward,
    Speed,
}

const BUTTONS: [(BarButton, &str); 5] = [
    (BarButton::Close, "back"),
    (BarButton::Back, "earlier"),
    (BarButton::Play, "play"),
    (BarButton::Forward, "later"),
    (BarButton::Speed, "speed"),
];

/// What the panel shows. Times are in ticks.
pub struct Playback {
    pub now: u64,
    pub length: u64,
    /// Where a seek or a drag is heading.
    pub target: Option<u64>,
    pub seek_progress: Option<f32>,
    pub speed: f32,
    pub paused: bool,
}

pub struct ReplayBar {
    corner: Vec2,
    scale: f32,
    size: Vec2,
}

impl ReplayBar {
    pub fn new(cx: &Context) -> Self {
        let (area, scale) = (cx.layout.controls, cx.layout.unit);
        let has_hints = cx.device() != Device::Touch && area.h / scale >= HEIGHT + HINTS_HEIGHT;
        let height = HEIGHT + if has_hints { HINTS_HEIGHT } else { 0.0 };
        let size = vec2((area.w / scale - 2.0 * MARGIN).clamp(1.0, MAX_WIDTH), height);
        Self { corner: area.center() - size * scale / 2.0, scale, size }
    }

    fn track(&self) -> Rect {
        Rect::new(PADDING + 8.0, 41.0, (self.size.x - 2.0 * PADDING - 16.0).max(1.0), 6.0)
    }

    fn button_area(&self, index: usize) -> Rect {
        let pitch = (self.size.x - 2.0 * PADDING + GAP) / BUTTONS.len() as f32;
        Rect::new(PADDING + pitch * index as f32, 61.0, pitch - GAP, 44.0)
    }

    pub fn button_at(&self, at: Vec2) -> Option<BarButton> {
        (0..BUTTONS.len())
            .find(|&index| self.in_window(self.button_area(index)).contains(at))
            .map(|index| BUTTONS[index].0)
    }

    pub fn track_contains(&self, at: Vec2) -> bool {
        self.in_window(Rect::new(0.0, 16.0, self.size.x, 44.0)).contains(at)
    }

    /// How far along the run a point over the track is.
    pub fn fraction_at(&self, at: Vec2) -> f32 {
        (((at.x - self.corner.x) / self.scale - self.track().x) / self.track().w).clamp(0.0, 1.0)
    }

    pub fn targets(&self) -> Vec<TapTarget> {
        let buttons = BUTTONS.iter().enumerate().map(|(index, (_, label))| (*label, self.button_area(index)));
        buttons
            .chain([("timeline", self.track())])
            .map(|(label, area)| TapTarget::button(label, self.in_window(area)))
            .collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, playback: &Playback, cx: &Context) {
        canvas.transformed(self.corner, self.scale, |canvas| {
            let seeking = playback.seek_progress.is_some();
            let keys = [
                (Nav::Confirm, if playback.paused { tr("replay.play") } else { tr("replay.pause") }),
                (Nav::Left, tr("replay.seek")),
                (Nav::Up, tr("replay.speed")),
            ];
            let keys: &[_] = if seeking { &[(Nav::Back, tr("replay.cancel"))] } else { &keys };
            let keys = Vec::from_iter(keys.iter().filter_map(|&(nav, verb)| Some((prompts::for_nav(cx, nav)?, verb))));
            canvas.card(Rect::new(0.0, 0.0, self.size.x, self.size.y));
            if self.size.y > HEIGHT {
                menu::draw_hints(canvas, &keys, Rect::new(PADDING, 107.0, self.size.x - 2.0 * PADDING, 28.0));
            }
            let track = self.track();

            let (heading, colour) = match playback.seek_progress {
                Some(progress) => (tr!("replay.seeking", percent = (progress * 100.0).round()), GOLD),
                None => (tr("replay").into(), TEXT),
            };
            canvas.text(&heading, vec2(track.x, 20.0), Style::new(15.0, colour).bold());
            let shown = playback.target.unwrap_or(playback.now);
            let time = format!("{} / {}", formatting::duration(shown), formatting::duration(playback.length));
            canvas.text(&time, vec2(track.right(), 20.0), Style::new(15.0, MUTED).right());

            let along = |tick: u64| track.w * tick as f32 / playback.length.max(1) as f32;
            canvas.panel(track, 3.0, FAINT.with_alpha(0.4));
            canvas.panel(Rect { w: along(playback.now), ..track }, 3.0, ACCENT);
            let knob = if playback.target.is_some() { GOLD } else { TEXT };
            canvas.disc(vec2(track.x + along(shown), track.center().y), 8.0, knob);
            for (index, &(button, _)) in BUTTONS.iter().enumerate() {
                draw_button(canvas, button, self.button_area(index), playback);
            }
        });
    }

    fn in_window(&self, area: Rect) -> Rect {
        let corner = self.corner + area.point() * self.scale;
        Rect::new(corner.x, corner.y, area.w * self.scale, area.h * self.scale)
    }
}

fn draw_button(canvas: &mut Canvas, button: BarButton, area: Rect, playback: &Playback) {
    canvas.panel(area, 10.0, ACCENT.with_alpha(if button == BarButton::Play { 0.22 } else { 0.09 }));
    let at = area.center();
    let style = Style::new(15.0, TEXT).bold().centered();
    match button {
        BarButton::Close => {
            let label = if playback.seek_progress.is_some() { tr("replay.cancel") } else { tr("replay.close") };
            canvas.text(label, at, style.fit(label, area.w - 6.0));
        }
        BarButton::Speed => drop(canvas.text(&format!("{}×", playback.speed), at, style)),
        BarButton::Play if playback.paused => canvas.triangle(at, 10.0, 0.0, TEXT),
        BarButton::Play => {
            [-7.0, 2.0].into_iter().for_each(|x| canvas.panel(Rect::new(at.x + x, at.y - 8.0, 5.0, 16.0), 1.5, TEXT));
        }
        BarButton::Back | BarButton::Forward => {
            let angle = if button == BarButton::Back { PI } else { 0.0 };
            [-5.0, 5.0].into_iter().for_each(|x| canvas.triangle(at + vec2(x, 0.0), 7.5, angle, TEXT));
        }
    }
}
