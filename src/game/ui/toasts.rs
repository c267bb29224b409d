//! Messages that show for a while, in the place that the layout keeps for them.

use std::collections::VecDeque;

use glam::Vec2;
use macroquad::color::Color;
use macroquad::math::Rect;

use crate::game::locale::tr;
use crate::game::view::{Canvas, Layout, Style, fonts, palette};

const MAX_WIDTH: f32 = 560.0;
const PADDING: f32 = 10.0;
const GAP: f32 = 4.0;
/// The largest of these at which the toasts fit their place is used.
const TEXT_SIZES: [f32; 4] = [14.0, 12.5, 11.0, 9.5];
const FADE_SECONDS: f32 = 0.25;
const FEEDBACK_SECONDS: f32 = 2.2;
/// A notice stays this long, plus `SECONDS_PER_CHAR` for each character.
const NOTICE_SECONDS: f32 = 4.0;
const SECONDS_PER_CHAR: f32 = 0.04;
/// A notice is cut to this length, since it may quote a whole line of a damaged file.
const MAX_CHARS: usize = 320;
/// With more waiting than this, the rest are only counted.
const MAX_QUEUED: usize = 6;

/// Notices report problems, and are queued so that each is seen. Feedback confirms an action, and replaces the last.
///
/// A notice is too long to read while playing, so it waits until time stops.
#[derive(Default)]
pub struct Toasts {
    notices: VecDeque<Toast>,
    unshown: usize,
    feedback: Option<Toast>,
}

struct Toast {
    text: String,
    age: f32,
    lifetime: f32,
}

impl Toasts {
    /// Queues something that went wrong.
    pub fn notice(&mut self, text: &str) {
        let mut cut: String = text.chars().take(MAX_CHARS).collect();
        if cut.len() < text.len() {
            cut.push_str("...");
        }
        if self.notices.iter().any(|toast| toast.text == cut) {
            return;
        }
        if self.notices.len() >= MAX_QUEUED {
            self.unshown += 1;
            return;
        }
        let lifetime = NOTICE_SECONDS + SECONDS_PER_CHAR * cut.chars().count() as f32;
        self.notices.push_back(Toast { text: cut, age: 0.0, lifetime });
    }

    /// Confirms something that the player just did.
    pub fn feedback(&mut self, text: impl Into<String>) {
        self.feedback = Some(Toast { text: text.into(), age: 0.0, lifetime: FEEDBACK_SECONDS });
    }

    /// Drops what was worded in another language and can't be drawn in this one, and `outdated`.
    pub fn language_changed(&mut self, outdated: Option<&str>) {
        let can_be_drawn = |text: &str| text.chars().all(|character| fonts().has_glyph(character));
        self.notices.retain(|toast| can_be_drawn(&toast.text) && Some(toast.text.as_str()) != outdated);
        self.feedback = None;
    }

    /// The notices that are showing or waiting.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.notices.iter().map(|toast| toast.text.as_str())
    }

    pub fn is_empty(&self) -> bool {
        self.notices.is_empty() && self.feedback.is_none()
    }

    pub fn update(&mut self, seconds: f32, time_is_stopped: bool) {
        let notice = self.notices.front_mut().filter(|_| time_is_stopped);
        notice.into_iter().chain(&mut self.feedback).for_each(|toast| toast.age += seconds);
        self.feedback.take_if(|toast| toast.age >= toast.lifetime);
        self.notices.pop_front_if(|toast| toast.age >= toast.lifetime);
        if self.notices.is_empty() && self.unshown > 0 {
            let unshown = std::mem::take(&mut self.unshown);
            self.notice(&tr!("more-problems", count = unshown));
        }
    }

    /// The height that they need under the layout's menus, in logical pixels.
    pub fn height(&self, layout: &Layout) -> f32 {
        let style = Style::new(TEXT_SIZES[0], palette::TEXT);
        self.total_height(style, layout.menus.w / layout.unit, true) * layout.unit
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout, time_is_stopped: bool) {
        // On a touch screen, play has no room to spare for them.
        let place = if layout.notices.h > 0.0 { layout.notices } else { layout.boss_bar };
        let room = place.size() / layout.unit;
        let styles = TEXT_SIZES.map(|size| Style::new(size, palette::TEXT).centered());
        let fitting =
            styles.into_iter().find(|&style| self.total_height(style, room.x, time_is_stopped) <= room.y + 0.1);
        let Some(style) = fitting else { return };
        let mut top = (room.y - self.total_height(style, room.x, time_is_stopped)) / 2.0;
        canvas.transformed(place.point(), layout.unit, |canvas| {
            for (toast, border) in self.showing(time_is_stopped) {
                let (lines, size) = toast.wrap(style, room.x);
                let area = Rect::new((room.x - size.x) / 2.0, top, size.x, size.y);
                canvas.faded(toast.age.min(toast.lifetime - toast.age) / FADE_SECONDS, |canvas| {
                    canvas.panel(area, 10.0, palette::INK);
                    canvas.outline(area, 10.0, 1.5, border);
                    for (index, line) in lines.iter().enumerate() {
                        let y = area.center().y + (index as f32 + 0.5 - lines.len() as f32 / 2.0) * style.line_height();
                        canvas.text(line, Vec2::new(room.x / 2.0, y), style);
                    }
                });
                top += size.y + GAP;
            }
        });
    }

    fn showing(&self, time_is_stopped: bool) -> impl Iterator<Item = (&Toast, Color)> {
        let notice = self.notices.front().filter(|_| time_is_stopped).map(|toast| (toast, palette::WARNING));
        notice.into_iter().chain(self.feedback.as_ref().map(|toast| (toast, palette::ACCENT)))
    }

    fn total_height(&self, style: Style, width: f32, time_is_stopped: bool) -> f32 {
        self.showing(time_is_stopped).map(|(toast, _)| toast.wrap(style, width).1.y + GAP).sum()
    }
}

impl Toast {
    /// Its lines and its size, in a place this wide.
    fn wrap(&self, style: Style, width: f32) -> (Vec<&str>, Vec2) {
        let padding = PADDING * style.size / TEXT_SIZES[0];
        let lines = style.wrap(&self.text, width.min(MAX_WIDTH) - 2.0 * (padding + GAP));
        let widest = lines.iter().map(|line| style.width(line)).fold(0.0, f32::max);
        let size = Vec2::new(widest + 2.0 * padding, lines.len() as f32 * style.line_height() + padding);
        (lines, size)
    }
}
