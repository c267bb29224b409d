//! The one-line prompts of the first stage and the finale, worded for the controls in use.

use super::chase;
use super::context::DrawContext;
use super::text_space::{TextSpace, around};
use crate::game::locale::tr;
use crate::game::sim::{CHASE_GOAL, HEIGHT, Prompt, Sim, WIDTH};
use crate::game::view::palette::{ACCENT, PANEL, PANEL_EDGE, TEXT};
use crate::game::view::{Canvas, KeyNames, Style, ease};
use macroquad::prelude::{Rect, vec2};

const SIZE: f32 = 16.0;
const GAP: f32 = 8.0;
/// Set round a key's name, so that it can be found again wherever a language puts it.
const KEY_MARK: char = '\0';

enum Piece<'a> {
    Words(&'a str),
    Key(&'a str),
}

/// The prompt on show. One fades out before the next fades in.
#[derive(Default)]
pub struct PromptView {
    prompt: Option<Prompt>,
    opacity: f32,
}

impl PromptView {
    pub fn update(&mut self, sim: &Sim) {
        if self.opacity < 0.1 {
            self.prompt = sim.prompt();
        }
        ease::approach(&mut self.opacity, f32::from(self.prompt.is_some() && self.prompt == sim.prompt()), 0.2);
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, cx: &DrawContext, keys: &KeyNames, space: &mut TextSpace) {
        use Piece::{Key, Words};
        let Some(prompt) = self.prompt else { return };
        let sentence = sentence(prompt, keys, chase::caught(cx.sim));
        let parts = sentence.split(KEY_MARK).enumerate().filter(|(_, text)| !text.trim().is_empty());
        let pieces =
            Vec::from_iter(parts.map(|(index, text)| if index % 2 == 0 { Words(text.trim()) } else { Key(text) }));
        let style = Style::new(SIZE, TEXT).bold();
        let width_of = |piece: &Piece| match *piece {
            Words(words) => style.width(words) + GAP,
            Key(key) => Canvas::keycap_width(key, SIZE) + GAP,
        };
        let width = pieces.iter().map(width_of).sum::<f32>() - GAP;
        let middle = vec2(WIDTH / 2.0, HEIGHT - 30.0 + 8.0 * (1.0 - self.opacity));
        let urgent = self.prompt == Some(Prompt::Snap);
        let scale = ((WIDTH - 50.0) / width).min(if urgent { 1.2 } else { 1.0 });
        space.claim(around(middle, (width + 36.0) * scale, 40.0 * scale));
        let clear_of_player = ((middle.y - cx.player().y) / 40.0 - 0.3).clamp(0.7, 1.0);
        canvas.faded(self.opacity * clear_of_player, |canvas| {
            canvas.transformed(middle, scale, |canvas| {
                let pill = Rect::new(-width / 2.0 - 18.0, -20.0, width + 36.0, 40.0);
                canvas.panel(pill, 20.0, PANEL.with_alpha(0.8));
                canvas.outline(pill, 20.0, if urgent { 2.0 } else { 1.0 }, if urgent { ACCENT } else { PANEL_EDGE });
                let mut pen = vec2(-width / 2.0, 0.0);
                for piece in &pieces {
                    match *piece {
                        Words(words) => canvas.text(words, pen, style),
                        Key(key) => canvas.keycap(key, pen, SIZE),
                    };
                    pen.x += width_of(piece);
                }
            });
        });
    }
}

fn sentence(prompt: Prompt, keys: &KeyNames, caught: u32) -> String {
    let id = match prompt {
        Prompt::Move => "lesson-move",
        Prompt::Graze => "lesson-graze",
        Prompt::Approach => "lesson-approach",
        Prompt::Snap => "lesson-snap",
        Prompt::Lure => "lesson-lure",
        Prompt::Dazzled => "lesson-dazzled",
        Prompt::Chase => "lesson-chase",
        Prompt::Focus => "lesson-focus",
    };
    let key = |name: &str| format!("{KEY_MARK}{name}{KEY_MARK}");
    let (movement, fire, snap, focus) = (key(&keys.movement), key(&keys.fire), key(&keys.snap), key(&keys.focus));
    tr!(id, movement = movement, fire = fire, snap = snap, focus = focus, caught = caught, goal = CHASE_GOAL)
}
