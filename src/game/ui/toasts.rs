//! Messages that show for a while over any screen, such as that a save failed.

use std::collections::VecDeque;

use glam::Vec2;
use macroquad::math::Rect;

use crate::game::view::{Canvas, Style, palette};

const WIDTH: f32 = 366.0;
const PADDING: f32 = 12.0;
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

    /// The notices that are showing or waiting.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.notices.iter().map(|toast| toast.text.as_str())
    }

    pub fn is_empty(&self) -> bool {
        self.notices.is_empty() && self.feedback.is_none()
    }

    pub fn update(&mut self, seconds: f32) {
        self.notices.front_mut().into_iter().chain(&mut self.feedback).for_each(|toast| toast.age += seconds);
        self.feedback.take_if(|toast| toast.age >= toast.lifetime);
        self.notices.pop_front_if(|toast| toast.age >= toast.lifetime);
        if self.notices.is_empty() && self.unshown > 0 {
            let unshown = std::mem::take(&mut self.unshown);
            self.notice(&format!("There are {unshown} more problems with the saved files."));
        }
    }

    /// Draws at the top of the window, in menu units.
    pub fn draw(&self, canvas: &mut Canvas, menu_size: Vec2) {
        let mut top = PADDING;
        for (toast, border) in [(self.notices.front(), palette::WARNING), (self.feedback.as_ref(), palette::ACCENT)] {
            let Some(toast) = toast else { continue };
            let style = Style::new(14.0, palette::TEXT).centered();
            let lines = style.wrap(&toast.text, WIDTH - 2.0 * PADDING);
            let widest = lines.iter().map(|line| style.width(line)).fold(0.0, f32::max);
            let width = (widest + 2.0 * PADDING).min(WIDTH);
            let height = lines.len() as f32 * style.line_height() + PADDING * 1.5;
            let area = Rect::new((menu_size.x - width) / 2.0, top, width, height);
            let opacity = (toast.age.min(toast.lifetime - toast.age) / FADE_SECONDS).min(1.0);
            canvas.faded(opacity, |canvas| {
                canvas.panel(area, 10.0, palette::INK);
                canvas.outline(area, 10.0, 1.5, border);
                for (index, line) in lines.iter().enumerate() {
                    let y = area.y + PADDING * 0.75 + (index as f32 + 0.5) * style.line_height();
                    canvas.text(line, Vec2::new(menu_size.x / 2.0, y), style.fit(line, WIDTH - 2.0 * PADDING));
                }
            });
            top += height + 6.0;
        }
    }
}
