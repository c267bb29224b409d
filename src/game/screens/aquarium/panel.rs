//! Draws the dials, the sentence and the costs.

use std::f32::consts::PI;

use glam::vec2;
use macroquad::math::Rect;

use super::dials::{Dial, Direction};
use super::layout::{MARGIN, PanelButton, PanelLayout};
use super::screen::Aquarium;
use super::timings::duration;
use crate::game::input::{Action, Device};
use crate::game::locale::tr;
use crate::game::sim::PoolKey;
use crate::game::ui::{Context, menu, prompts};
use crate::game::view::palette::{ACCENT, FAINT, GOLD, MUTED, PANEL, PANEL_EDGE, TEXT};
use crate::game::view::{Canvas, Style, grouped};

const RADIUS: f32 = 10.0;
const LABEL: Style = Style::new(12.0, MUTED);
const VALUE: Style = Style::new(16.0, TEXT).bold().centered();
const HINTS_HEIGHT: f32 = 26.0;
/// Any smaller, and the names of keys can't be read.
const MIN_SCALE_FOR_HINTS: f32 = 0.85;

impl Aquarium {
    pub(super) fn draw_panel(&self, canvas: &mut Canvas, cx: &Context) {
        let layout = PanelLayout::new(&cx.layout);
        canvas.transformed(layout.origin, layout.scale, |canvas| {
            for dial in Dial::ALL {
                let cell = layout.cell(dial as usize);
                draw_card(canvas, cell, dial == self.selected && cx.device() != Device::Touch);
            }
            layout.buttons().for_each(|(button, area)| self.draw_button(canvas, button, area, cx));
            let top = layout.cell(Dial::ALL.len() - 1).bottom() + 8.0;
            let notes = Rect::new(MARGIN, top, layout.size.x - 2.0 * MARGIN, layout.size.y - top);
            if layout.grid { self.draw_brief_notes(canvas, notes, cx) } else { self.draw_notes(canvas, notes, cx) }
        });
    }

    fn draw_button(&self, canvas: &mut Canvas, button: PanelButton, area: Rect, cx: &Context) {
        let middle = area.center();
        match button {
            PanelButton::Turn(dial, direction) => {
                let colour =
                    if dial.turned(self.settings(), direction).is_some() { ACCENT } else { FAINT.with_alpha(0.5) };
                canvas.triangle(middle, 7.0, if direction == Direction::Less { PI } else { 0.0 }, colour);
            }
            PanelButton::Select(dial) => {
                let value = dial.value(self.settings());
                let style = VALUE.colored(if dial.has_no_effect(self.settings()) { FAINT } else { TEXT });
                canvas.text(tr(dial.name()), middle - vec2(0.0, 10.0), LABEL.centered());
                canvas.text(&value, middle + vec2(0.0, 8.0), style.fit(&value, area.w + 8.0));
            }
            PanelButton::Pause => {
                draw_card(canvas, area, false);
                canvas.text(tr("tank-menu"), middle, VALUE.sized(15.0));
            }
            PanelButton::Overlay => {
                draw_card(canvas, area, false);
                canvas.text(tr("overlay"), middle - vec2(0.0, 10.0), LABEL.centered());
                canvas.text(cx.overlay.mode().label(), middle + vec2(0.0, 8.0), VALUE.sized(15.0));
            }
        }
    }

    /// Draws the one-column panel's title, and the notes between its dials and its buttons.
    fn draw_notes(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        canvas.text(tr("aquarium"), vec2(area.center().x, 28.0), Style::new(26.0, TEXT).bold().centered().shadowed());
        canvas.text(tr("tank-subtitle"), vec2(area.center().x, 54.0), LABEL.sized(13.0).centered());
        canvas.paragraph(self.selected.help(), area.point() + vec2(6.0, 0.0), area.w - 12.0, LABEL.sized(13.0));

        let card = Rect { y: area.y + 44.0, h: 122.0, ..area };
        draw_card(canvas, card, false);
        canvas.text(tr("tank-happening"), card.point() + vec2(MARGIN, 16.0), LABEL.sized(10.5).bold().spaced(0.08));
        let sentence = self.commentary.sentence(self.settings());
        canvas.paragraph(&sentence, card.point() + vec2(MARGIN, 27.0), card.w - 2.0 * MARGIN, Style::new(13.5, TEXT));

        let card = Rect { y: card.bottom() + 6.0, h: 104.0, ..area };
        draw_card(canvas, card, false);
        canvas.text(tr("tank-measured"), card.point() + vec2(MARGIN, 16.0), LABEL.sized(10.5).bold().spaced(0.08));
        for (line, (what, cost)) in self.costs().iter().enumerate() {
            let y = card.y + 35.0 + 18.0 * line as f32;
            canvas.text(what, vec2(card.x + MARGIN, y), LABEL.sized(13.0));
            canvas.text(cost, vec2(card.right() - MARGIN, y), Style::new(13.0, GOLD).bold().right());
        }
        for (line, hints) in hints(cx).chunks(2).enumerate() {
            let y = card.bottom() + 6.0 + HINTS_HEIGHT * line as f32;
            draw_hint_line(canvas, hints, Rect { y, h: HINTS_HEIGHT, ..area });
        }
    }

    fn draw_brief_notes(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let card = PanelLayout::new(&cx.layout).cell(Dial::ALL.len());
        draw_card(canvas, card, false);
        let costs = self.costs();
        let second = if self.selected == Dial::Prewarm { costs.len() - 1 } else { 1 };
        for ((what, cost), y) in [(&costs[0], card.center().y - 9.0), (&costs[second], card.center().y + 9.0)] {
            canvas.text(what, vec2(card.x + 8.0, y), LABEL.fit(what, card.w - 68.0));
            canvas.text(cost, vec2(card.right() - 8.0, y), Style::new(13.0, GOLD).bold().right());
        }
        let card = Rect { y: card.bottom() + 6.0, h: 74.0, ..area };
        draw_card(canvas, card, false);
        let sentence = self.commentary.sentence(self.settings());
        canvas.paragraph(&sentence, card.point() + vec2(MARGIN, 8.0), card.w - 2.0 * MARGIN, Style::new(13.5, TEXT));
        let below = Rect { y: card.bottom() + 2.0, h: area.bottom() - card.bottom() - 4.0, ..area };
        if cx.device() == Device::Touch || PanelLayout::new(&cx.layout).scale < MIN_SCALE_FOR_HINTS {
            canvas.paragraph(self.selected.help(), below.point(), below.w, LABEL.centered());
        } else {
            draw_hint_line(canvas, &hints(cx), below);
        }
    }

    /// The label and value of each timing, the most useful first.
    fn costs(&self) -> Vec<(String, String)> {
        let (settings, average) = (self.settings(), self.timings.average);
        let shown = |seconds: Option<f64>| seconds.map_or("…".into(), duration);
        let live = grouped(self.run.sim().pool_stats(PoolKey::Bubble).live as u64);
        let flipped = self.timings.tick_with_reuse_flipped(settings).map(|seconds| {
            (
                tr(if settings.reuses() { "tank-tick-without-reuse" } else { "tank-tick-with-reuse" }).to_owned(),
                duration(seconds),
            )
        });
        let costs = [
            Some((tr!("tank-tick", live = live), shown(average.map(|average| average.tick)))),
            flipped,
            Some((tr("tank-drawing").into(), shown(average.map(|average| average.drawing)))),
            Some((tr("tank-prewarming").into(), duration(self.timings.prewarming))),
        ];
        costs.into_iter().flatten().collect()
    }
}

fn draw_card(canvas: &mut Canvas, area: Rect, selected: bool) {
    canvas.panel(area, RADIUS, PANEL);
    canvas.outline(area, RADIUS, if selected { 1.8 } else { 1.0 }, if selected { ACCENT } else { PANEL_EDGE });
}

fn hints(cx: &Context) -> Vec<(String, &'static str)> {
    if cx.device() == Device::Touch {
        return Vec::new();
    }
    // The arrows belong to the dials here.
    let walk = prompts::movement(cx).into_iter().find(|keys| keys != tr("by-arrows"));
    let restart = prompts::first_name(cx, Action::Restart).map(str::to_owned);
    let hints = [
        (Some("↑ ↓".into()), tr("tank-choose")),
        (Some("← →".into()), tr("change")),
        (walk, tr("tank-walk")),
        (restart, tr("tank-afresh")),
    ];
    hints.into_iter().filter_map(|(keys, verb)| Some((keys?, verb))).collect()
}

fn draw_hint_line(canvas: &mut Canvas, hints: &[(String, &'static str)], area: Rect) {
    menu::draw_hints(canvas, &Vec::from_iter(hints.iter().map(|(keys, verb)| (keys.as_str(), *verb))), area);
}
