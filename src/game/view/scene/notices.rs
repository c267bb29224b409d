//! Text in the field: one banner at a time, and small notes that float up from where something happened.

use super::context::DrawContext;
use super::text_space::{TextSpace, around};
use crate::game::locale::{names, tr};
use crate::game::sim::{Event, Place, Sim, WIDTH};
use crate::game::view::palette::{ACCENT, BOSS, INK, TEXT};
use crate::game::view::{Canvas, Style, ease, grouped};
use macroquad::prelude::{Color, Rect, Vec2, vec2};

const BANNER_TICKS: f32 = 150.0;
const NOTE_TICKS: u32 = 90;
const BANNER_MIDDLE: Vec2 = vec2(WIDTH / 2.0, 270.0);

struct Banner {
    above: String,
    title: String,
    below: String,
    color: Color,
    /// On the scene's clock. It may be in the future.
    begins: u32,
}

struct Note {
    text: String,
    at: Vec2,
    color: Color,
    begins: u32,
}

#[derive(Default)]
pub struct Notices {
    banner: Option<Banner>,
    notes: Vec<Note>,
}

impl Notices {
    pub fn on_event(&mut self, event: &Event, sim: &Sim, clock: u32) {
        let mut announce = |above: &str, title: &str, below: &str, color, delay: u32| {
            let (above, title, below) = (above.to_owned(), title.to_owned(), below.to_owned());
            self.banner = Some(Banner { above, title, below, color, begins: clock + delay });
        };
        let over_player = sim.player().body.pos - vec2(0.0, 48.0);
        match *event {
            Event::StageBegan { place } if sim.tide().is_none() && place != Place::Aquarium => {
                let [heading, motto] = [".heading", ".motto"].map(|part| tr(&(names::place_id(place) + part)));
                announce(heading, names::place(place), motto, ACCENT, 10);
            }
            Event::TideRose { level } => {
                announce(tr("banner-riptide"), &tr!("tide-number", tide = level), "", ACCENT, 0)
            }
            Event::BossEntered { species, midboss } => {
                let [name, kind] = [".name", ".kind"].map(|part| tr(&(names::boss_id(species) + part)));
                let caption = if midboss { tr("banner-midboss") } else { tr("banner-boss") };
                announce(caption, name, kind, BOSS, 0);
            }
            Event::StageCleared { place, bonus } => {
                announce(tr("banner-clear"), names::place(place), &format!("+{}", grouped(bonus)), ACCENT, 20);
            }
            Event::BossEnraged { at } => self.note(tr("note-enraged").to_owned(), at + vec2(0.0, 90.0), BOSS, clock),
            Event::AttackTimedOut => {
                self.note(tr("note-out-of-time").to_owned(), vec2(WIDTH / 2.0, 250.0), TEXT, clock)
            }
            Event::BossEscaped { .. } => {
                self.note(tr("note-got-away").to_owned(), vec2(WIDTH / 2.0, 274.0), BOSS, clock)
            }
            Event::ShotLevelRose { level } => {
                self.note(tr!("note-shot-level", level = level), over_player, ACCENT, clock)
            }
            Event::ExtraLife => self.note(tr("note-extra-life").to_owned(), over_player, ACCENT, clock),
            Event::HitUndone { .. } => self.note(tr("note-saved").to_owned(), over_player, TEXT, clock),
            _ => {}
        }
    }

    fn note(&mut self, text: String, at: Vec2, color: Color, begins: u32) {
        self.notes.push(Note { text, at, color, begins });
    }

    pub fn remove_expired(&mut self, clock: u32) {
        self.notes.retain(|note| clock - note.begins < NOTE_TICKS);
    }

    pub(super) fn draw_banner(&self, canvas: &mut Canvas, cx: &DrawContext, space: &mut TextSpace) {
        if let Some(banner) = self.banner.as_ref().filter(|banner| cx.since(banner.begins) < BANNER_TICKS) {
            space.claim(around(BANNER_MIDDLE, WIDTH, 96.0));
            banner.draw(canvas, cx.since(banner.begins));
        }
    }

    pub(super) fn draw_notes(&self, canvas: &mut Canvas, cx: &DrawContext, space: &mut TextSpace) {
        for note in &self.notes {
            let age = cx.since(note.begins);
            let color = note.color.with_alpha(ease::window(age + 8.0, NOTE_TICKS as f32 + 8.0, 14.0));
            let style = Style::new(18.0, color).bold().centered().shadowed();
            let risen = note.at - vec2(0.0, 20.0 * ease::out(age / 40.0));
            if let Some(at) = space.claim_nearest(around(risen, style.width(&note.text), 20.0)) {
                canvas.text(&note.text, at, style);
            }
        }
    }
}

impl Banner {
    fn draw(&self, canvas: &mut Canvas, age: f32) {
        if age <= 0.0 {
            return;
        }
        let open = ease::out(age / 36.0);
        canvas.faded(ease::window(age, BANNER_TICKS, 20.0), |canvas| {
            let half = 58.0 * open;
            canvas.shadow(
                Rect::new(-60.0, BANNER_MIDDLE.y - half, WIDTH + 120.0, 2.0 * half),
                0.0,
                50.0,
                INK.with_alpha(0.55),
            );
            let label = Style::new(12.0, self.color).bold().centered().spaced(0.3);
            let above = canvas.text(&self.above, BANNER_MIDDLE - vec2(0.0, 34.0), label);
            for (from, outward) in [(above.x - 12.0, -1.0), (above.right() + 12.0, 1.0)] {
                let from = vec2(from, above.center().y);
                canvas.streak(from, from + vec2(outward * 120.0 * open, 0.0), 1.5, self.color);
            }
            let title = Style::new(40.0, TEXT).bold().centered().shadowed().spaced(0.14 * (1.0 - open));
            canvas.text(&self.title, BANNER_MIDDLE, title.fit(&self.title, WIDTH - 40.0));
            if !self.below.is_empty() {
                canvas.text(
                    &self.below,
                    BANNER_MIDDLE + vec2(0.0, 36.0),
                    Style::new(15.0, TEXT.with_alpha(0.85 * open)).centered(),
                );
            }
        });
    }
}
