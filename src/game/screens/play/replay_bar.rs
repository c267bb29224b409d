//! The replay's timeline and buttons.

use std::f32::consts::PI;

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::game::input::Nav;
use crate::game::ui::{Context, TapTarget, formatting, menu, prompts};
use crate::game::view::palette::{ACCENT, FAINT, GOLD, MUTED, TEXT};
use crate::game::view::{Canvas, Style};

/// The panel's size in its own units.
const SIZE: Vec2 = Vec2::new(370.0, 138.0);
const TRACK: Rect = Rect { x: 20.0, y: 44.0, w: 330.0, h: 6.0 };
/// The panel shrinks to this fraction of the menu scale before it resorts to covering the field.
const MIN_SCALE: f32 = 0.68;
/// Any smaller, and the names of keys can't be read.
const MIN_SCALE_FOR_HINTS: f32 = 0.85;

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
}

impl ReplayBar {
    /// Places the panel under or beside the field if there is room, and otherwise over its top, away from the shrimp.
    pub fn new(cx: &Context) -> Self {
        let needed = SIZE + 16.0;
        let fit = |area: Rect| (area.size() / needed).min_element().min(cx.menu_scale());
        let (free, field) = (cx.layout.controls, cx.layout.field);
        // In a wide window, an open overlay takes the space beside the field.
        let is_free = cx.layout.tall || cx.overlay.mode() == Default::default();
        let (area, down) =
            if is_free && fit(free) >= MIN_SCALE * cx.menu_scale() { (free, 1.0) } else { (field, 0.12) };
        let scale = fit(area).max(f32::EPSILON);
        Self { corner: area.point() + (area.size() - needed * scale) * vec2(0.5, down) + 8.0 * scale, scale }
    }

    pub fn button_at(&self, at: Vec2) -> Option<BarButton> {
        (0..BUTTONS.len()).find(|&index| self.in_window(button_area(index)).contains(at)).map(|index| BUTTONS[index].0)
    }

    pub fn track_contains(&self, at: Vec2) -> bool {
        self.in_window(Rect::new(0.0, TRACK.y - 24.0, SIZE.x, 40.0)).contains(at)
    }

    /// How far along the run a point over the track is.
    pub fn fraction_at(&self, at: Vec2) -> f32 {
        (((at.x - self.corner.x) / self.scale - TRACK.x) / TRACK.w).clamp(0.0, 1.0)
    }

    pub fn targets(&self) -> Vec<TapTarget> {
        let buttons = BUTTONS.iter().enumerate().map(|(index, (_, label))| (*label, button_area(index)));
        buttons
            .chain([("timeline", TRACK)])
            .map(|(label, area)| TapTarget::button(label, self.in_window(area)))
            .collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, playback: &Playback, cx: &Context) {
        canvas.transformed(self.corner, self.scale, |canvas| {
            let seeking = playback.seek_progress.is_some();
            let keys = [
                (Nav::Confirm, if playback.paused { "Play" } else { "Pause" }),
                (Nav::Left, "Seek"),
                (Nav::Up, "Speed"),
            ];
            let keys: &[_] = match (self.scale >= MIN_SCALE_FOR_HINTS, seeking) {
                (false, _) => &[],
                (true, true) => &[(Nav::Back, "Cancel")],
                (true, false) => &keys,
            };
            let keys = Vec::from_iter(keys.iter().filter_map(|&(nav, verb)| Some((prompts::for_nav(cx, nav)?, verb))));
            canvas.card(Rect::new(0.0, 0.0, SIZE.x, if keys.is_empty() { 112.0 } else { SIZE.y }));
            menu::draw_hints(canvas, &keys, Rect::new(12.0, 104.0, SIZE.x - 24.0, 28.0));

            let (heading, colour) = match playback.seek_progress {
                Some(progress) => (format!("Seeking… {:.0}%", progress * 100.0), GOLD),
                None => ("Replay".into(), TEXT),
            };
            canvas.text(&heading, vec2(TRACK.x, 22.0), Style::new(15.0, colour).bold());
            let shown = playback.target.unwrap_or(playback.now);
            let time = format!("{} / {}", formatting::duration(shown), formatting::duration(playback.length));
            canvas.text(&time, vec2(TRACK.right(), 22.0), Style::new(15.0, MUTED).right());

            let along = |tick: u64| TRACK.w * tick as f32 / playback.length.max(1) as f32;
            canvas.panel(TRACK, 3.0, FAINT.with_alpha(0.4));
            canvas.panel(Rect { w: along(playback.now), ..TRACK }, 3.0, ACCENT);
            let knob = if playback.target.is_some() { GOLD } else { TEXT };
            canvas.disc(vec2(TRACK.x + along(shown), TRACK.center().y), 8.0, knob);
            for (index, &(button, _)) in BUTTONS.iter().enumerate() {
                draw_button(canvas, button, button_area(index), playback);
            }
        });
    }

    fn in_window(&self, area: Rect) -> Rect {
        let corner = self.corner + area.point() * self.scale;
        Rect::new(corner.x, corner.y, area.w * self.scale, area.h * self.scale)
    }
}

fn button_area(index: usize) -> Rect {
    Rect::new(14.0 + 69.5 * index as f32, 62.0, 64.0, 40.0)
}

fn draw_button(canvas: &mut Canvas, button: BarButton, area: Rect, playback: &Playback) {
    canvas.panel(area, 10.0, ACCENT.with_alpha(if button == BarButton::Play { 0.22 } else { 0.09 }));
    let at = area.center();
    let style = Style::new(15.0, TEXT).bold().centered();
    match button {
        BarButton::Close => {
            canvas.text(if playback.seek_progress.is_some() { "Cancel" } else { "Close" }, at, style);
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
