//! Messages that show for a while over any screen, such as that a save failed.

use std::collections::VecDeque;

use glam::Vec2;
use macroquad::math::Rect;

use crate::game::view::{Canvas, Style, palette};

const WIDTH: f32 = 366.0;
const PADDING: f32 = 12.0;
const FADE_SECONDS: f32 = 0.25;
const REMARK_SECONDS: f32 = 2.2;
/// A notice stays this long, and longer for each letter.
const NOTICE_SECONDS: f32 = 4.0;
const SECONDS_PER_LETTER: f32 = 0.04;
/// A notice is cut to this many letters, since it may quote a whole line of a damaged file.
const MOST_LETTERS: usize = 320;
/// With more waiting than this, the rest are only counted.
const MOST_WAITING: usize = 6;

/// Notices wait their turn, since each must be seen. A remark answers a key, and replaces the last one.
#[derive(Default)]
pub struct Toasts {
    notices: VecDeque<Toast>,
    unshown: usize,
    remark: Option<Toast>,
}

struct Toast {
    text: String,
    age: f32,
    lifetime: f32,
}

impl Toasts {
    /// Queues something that went wrong.
    pub fn notice(&mut self, text: &str) {
        let mut cut: String = text.chars().take(MOST_LETTERS).collect();
        if cut.len() < text.len() {
            cut.push_str("...");
        }
        if self.notices.iter().any(|toast| toast.text == cut) {
            return;
        }
        if self.notices.len() >= MOST_WAITING {
            self.unshown += 1;
            return;
        }
        let lifetime = NOTICE_SECONDS + SECONDS_PER_LETTER * cut.chars().count() as f32;
        self.notices.push_back(Toast { text: cut, age: 0.0, lifetime });
    }

    /// Confirms something that the player just did.
    pub fn remark(&mut self, text: impl Into<String>) {
        self.remark = Some(Toast { text: text.into(), age: 0.0, lifetime: REMARK_SECONDS });
    }

    /// The notices that are showing or waiting.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.notices.iter().map(|toast| toast.text.as_str())
    }

    pub fn is_empty(&self) -> bool {
        self.notices.is_empty() && self.remark.is_none()
    }

    pub fn update(&mut self, seconds: f32) {
        self.notices.front_mut().into_iter().chain(&mut self.remark).for_each(|toast| toast.age += seconds);
        self.remark.take_if(|toast| toast.age >= toast.lifetime);
        self.notices.pop_front_if(|toast| toast.age >= toast.lifetime);
        if self.notices.is_empty() && self.unshown > 0 {
            let unshown = std::mem::take(&mut self.unshown);
            self.notice(&format!("There are {unshown} more problems with the saved files."));
        }
    }

    /// Draws in a menu's units, at the top of a window `space` large.
    pub fn draw(&self, canvas: &mut Canvas, space: Vec2) {
        let mut top = PADDING;
        for (toast, edge) in [(self.notices.front(), palette::WARNING), (self.remark.as_ref(), palette::ACCENT)] {
            let Some(toast) = toast else { continue };
            let style = Style::new(14.0, palette::TEXT).centered();
            let lines = style.wrap(&toast.text, WIDTH - 2.0 * PADDING);
            let widest = lines.iter().map(|line| style.width(line)).fold(0.0, f32::max);
            let width = (widest + 2.0 * PADDING).min(WIDTH);
            let height = lines.len() as f32 * style.line_height() + PADDING * 1.5;
            let area = Rect::new((space.x - width) / 2.0, top, width, height);
            let opacity = (toast.age.min(toast.lifetime - toast.age) / FADE_SECONDS).min(1.0);
            canvas.faded(opacity, |canvas| {
                canvas.panel(area, 10.0, palette::INK);
                canvas.frame(area, 10.0, 1.5, edge);
                for (index, line) in lines.iter().enumerate() {
                    let y = area.y + PADDING * 0.75 + (index as f32 + 0.5) * style.line_height();
                    canvas.text(line, Vec2::new(space.x / 2.0, y), style.fit(line, WIDTH - 2.0 * PADDING));
                }
            });
            top += height + 6.0;
        }
    }
}
