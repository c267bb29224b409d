//! Text in the field: one banner at a time, and small notes that float up from where something happened.

use super::context::DrawContext;
use super::text_space::{TextSpace, around};
use crate::game::locale::{names, tr};
use crate::game::sim::{Event, Place, Sim, Twist, WIDTH};
use crate::game::view::palette::{ACCENT, BOSS, INK, TEXT};
use crate::game::view::{Canvas, Style, ease, grouped};
use macroquad::prelude::{Color, Rect, Vec2, vec2};

const BANNER_TICKS: f32 = 150.0;
const NOTE_TICKS: u32 = 90;
const BANNER_MIDDLE: Vec2 = vec2(WIDTH / 2.0, 270.0);

/// Each keeps its event and not its words, since the language may change while it shows. Times are on the scene's clock.
#[derive(Default)]
pub struct Notices {
    /// With the time at which it begins, which may be in the future.
    banner: Option<(Event, u32)>,
    notes: Vec<Note>,
}

struct Note {
    event: Event,
    at: Vec2,
    color: Color,
    begins: u32,
}

struct Banner {
    above: &'static str,
    title: String,
    below: String,
    color: Color,
}

fn note_text(event: Event) -> Option<String> {
    Some(match event {
        Event::BossEnraged { .. } => tr("note-enraged").into(),
        Event::AttackTimedOut => tr("note-out-of-time").into(),
        Event::BossEscaped { .. } => tr("note-got-away").into(),
        Event::ShotLevelRose { level } => tr!("note-shot-level", level = level),
        Event::ExtraLife => tr("note-extra-life").into(),
        Event::HitUndone { .. } => tr("note-saved").into(),
        _ => return None,
    })
}

impl Notices {
    pub fn on_event(&mut self, &event: &Event, sim: &Sim, clock: u32) {
        let over_player = sim.player().body.pos - vec2(0.0, 48.0);
        let mut note = |at, color| self.notes.push(Note { event, at, color, begins: clock });
        match event {
            Event::StageBegan { place } if sim.tide().is_none() && place != Place::Aquarium => {
                self.banner = Some((event, clock + 10));
            }
            Event::TideRose { .. } | Event::BossEntered { .. } => self.banner = Some((event, clock)),
            Event::StageCleared { .. } => self.banner = Some((event, clock + 20)),
            Event::BossEnraged { at } => note(at + vec2(0.0, 90.0), BOSS),
            Event::AttackTimedOut => note(vec2(WIDTH / 2.0, 250.0), TEXT),
            Event::BossEscaped { .. } => note(vec2(WIDTH / 2.0, 274.0), BOSS),
            Event::ShotLevelRose { .. } | Event::ExtraLife => note(over_player, ACCENT),
            Event::HitUndone { .. } => note(over_player, TEXT),
            _ => {}
        }
    }

    pub fn remove_expired(&mut self, clock: u32) {
        self.notes.retain(|note| clock - note.begins < NOTE_TICKS);
    }

    pub(super) fn draw_banner(&self, canvas: &mut Canvas, cx: &DrawContext, space: &mut TextSpace) {
        let showing = self.banner.filter(|&(_, begins)| cx.since(begins) < BANNER_TICKS);
        if let Some((banner, begins)) =
            showing.and_then(|(event, begins)| Some((Banner::of(event, cx.sim.twist())?, begins)))
        {
            space.claim(around(BANNER_MIDDLE, WIDTH, 96.0));
            banner.draw(canvas, cx.since(begins));
        }
    }

    pub(super) fn draw_notes(&self, canvas: &mut Canvas, cx: &DrawContext, space: &mut TextSpace) {
        for note in &self.notes {
            let Some(text) = note_text(note.event) else { continue };
            let age = cx.since(note.begins);
            let color = note.color.with_alpha(ease::window(age + 8.0, NOTE_TICKS as f32 + 8.0, 14.0));
            let style = Style::new(18.0, color).bold().centered().shadowed();
            let risen = note.at - vec2(0.0, 20.0 * ease::out(age / 40.0));
            if let Some(at) = space.claim_nearest(around(risen, style.width(&text), 20.0)) {
                canvas.text(&text, at, style);
            }
        }
    }
}

impl Banner {
    fn of(event: Event, twist: Option<&Twist>) -> Option<Self> {
        let (above, title, below, color) = match event {
            Event::StageBegan { place } => {
                let [heading, motto] = [".heading", ".motto"].map(|part| tr(&(names::place_id(place) + part)));
                (heading, names::place(place).into(), motto.into(), ACCENT)
            }
            Event::TideRose { level } => {
                let rule = twist
                    .filter(|twist| level == twist.first_tide)
                    .map(|twist| tr(&(names::twist_id(twist) + ".rule")));
                let above = twist.map_or(tr("banner-riptide"), |twist| tr(&names::twist_id(twist)));
                (above, tr!("tide-number", tide = level), rule.unwrap_or_default().into(), ACCENT)
            }
            Event::BossEntered { species, midboss } => {
                let [name, kind] = [".name", ".kind"].map(|part| tr(&(names::boss_id(species) + part)));
                (if midboss { tr("banner-midboss") } else { tr("banner-boss") }, name.into(), kind.into(), BOSS)
            }
            Event::StageCleared { place, bonus } => {
                (tr("banner-clear"), names::place(place).into(), format!("+{}", grouped(bonus)), ACCENT)
            }
            _ => return None,
        };
        Some(Self { above, title, below, color })
    }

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
            let above = canvas.text(self.above, BANNER_MIDDLE - vec2(0.0, 34.0), label);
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
                    Style::new(15.0, TEXT.with_alpha(0.85 * open)).centered().fit(&self.below, WIDTH - 30.0),
                );
            }
        });
    }
}
