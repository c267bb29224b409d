//! The card that sums up an attack: its medal, its score and bonuses, and what the next medal would take.

use super::context::DrawContext;
use super::text_space::{TextSpace, around};
use crate::game::earnings::{Aid, Earnings};
use crate::game::locale::{names, tr};
use crate::game::sim::{AttackOutcome, AttackResult, Event, Medal, REST_SECONDS, Sim, TICKS_PER_SECOND, WIDTH};
use crate::game::view::palette::{ACCENT, MUTED, PANEL, TEXT};
use crate::game::view::{Canvas, Style, ease, grouped, medal, medal_color};
use macroquad::prelude::{Rect, Vec2, vec2};

/// It has faded by the time that the next attack begins.
const TICKS: f32 = REST_SECONDS * TICKS_PER_SECOND as f32;
/// Under the banner, which may come while it shows.
const MIDDLE: Vec2 = vec2(WIDTH / 2.0, 392.0);
const SIZE: Vec2 = vec2(340.0, 96.0);

#[derive(Default)]
pub struct ScoreCard {
    /// The time on the scene's clock, and the attack's index in the run.
    shown: Option<(u32, usize)>,
}

impl ScoreCard {
    pub fn on_event(&mut self, event: &Event, sim: &Sim, clock: u32) {
        // Riptide gives no medals, and its waves go on meanwhile.
        if matches!(event, Event::AttackScored { .. }) && sim.tide().is_none() {
            self.shown = sim.attacks().len().checked_sub(1).map(|index| (clock, index));
        }
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        cx: &DrawContext,
        earnings: Option<&Earnings>,
        space: &mut TextSpace,
    ) {
        let Some((began, index)) = self.shown.filter(|&(began, _)| cx.since(began) < TICKS) else { return };
        let Some(result) = cx.sim.attacks().get(index) else { return };
        let earned = earnings.and_then(|earnings| earnings.attacks.get(index));
        let (won, aid) = earned.map_or((result.medal(), None), |earned| (earned.medal(), earned.aid));
        let (age, rect) = (cx.since(began), around(MIDDLE, SIZE.x, SIZE.y));
        space.claim(rect);
        let beyond = ((cx.player() - MIDDLE).abs() - SIZE / 2.0).max_element();
        let clear_of_player = (beyond / 30.0).clamp(0.0, 1.0);
        canvas.faded(ease::window(age, TICKS, 14.0), |canvas| {
            canvas.panel(rect, 16.0, PANEL.with_alpha(0.15 + 0.6 * clear_of_player));
            canvas.faded(0.75 + 0.25 * clear_of_player, |canvas| {
                canvas.outline(rect, 16.0, 1.0, medal_color(won).with_alpha(0.5));
                draw_medal(canvas, won, vec2(rect.x + 48.0, MIDDLE.y), age);
                draw_lines(canvas, result, aid, Rect { x: rect.x + 94.0, w: rect.w - 110.0, ..rect });
            });
        });
    }
}

/// It is stamped onto the card.
fn draw_medal(canvas: &mut Canvas, won: Medal, at: Vec2, age: f32) {
    let color = medal_color(won);
    if won != Medal::None {
        canvas.glow(at, 56.0, color.with_alpha(0.25));
        let ripple = (age - 10.0) / 36.0;
        canvas.ring(
            at,
            28.0 + 30.0 * ease::out(ripple),
            1.5,
            color.with_alpha(ease::window(ripple, 1.0, 0.1) * (1.0 - ripple)),
        );
    }
    medal(canvas, won, at, 32.0 * (1.0 + 0.7 * ease::decay(age, 14.0)));
}

fn draw_lines(canvas: &mut Canvas, result: &AttackResult, aid: Option<Aid>, area: Rect) {
    let mut line = |y: f32, left: &str, left_style: Style, right: &str, right_style: Style| {
        let taken = canvas.text(left, vec2(area.x, area.y + y), left_style.fit(left, area.w));
        if !right.is_empty() {
            canvas.text(right, vec2(area.right(), area.y + y), right_style.right().fit(right, area.w - taken.w - 8.0));
        }
    };
    let (name, color) = match (result.outcome, aid) {
        (AttackOutcome::Beaten, None) => (names::medal(result.medal()).to_uppercase(), medal_color(result.medal())),
        (AttackOutcome::Beaten, Some(_)) => (tr("card-beaten").to_owned(), MUTED),
        _ => (tr("card-time-up").to_owned(), MUTED),
    };
    line(
        20.0,
        &name,
        Style::new(16.0, color).bold().spaced(0.14),
        &grouped(result.score),
        Style::new(21.0, TEXT).bold(),
    );
    let label = Style::new(14.0, MUTED);
    for (y, name, bonus) in
        [(43.0, tr("card-speed"), result.speed_bonus), (60.0, tr("card-no-hit"), result.unhit_bonus)]
    {
        let (amount, color) =
            if bonus > 0 { (format!("+{}", grouped(bonus)), ACCENT) } else { ("–".to_owned(), MUTED) };
        line(y, name, label, &amount, label.colored(color).bold());
    }
    line(80.0, &last_line(result, aid), label.colored(TEXT), "", label);
}

fn last_line(result: &AttackResult, aid: Option<Aid>) -> String {
    let best_chain = || tr!("card-best-chain", chain = result.best_chain);
    match aid {
        Some(aid) => tr!("note-no-medal", reason = names::aid(aid)),
        None if result.medal() == Medal::None => tr("card-any-medal").to_owned(),
        None => names::what_was_missing(result).unwrap_or_else(best_chain),
    }
}
