//! The compact overlay: a bar for each key, and the number of coroutines.

use macroquad::math::Rect;

use super::{LINE, PADDING, Panel, gauges, inset};
use crate::overlay::figures::{Count, Counted};
use crate::overlay::print::{Face, cut_left, cut_right, cut_top};
use crate::overlay::theme::*;

const ROW: f32 = 17.0;
const WIDEST: f32 = 400.0;
const NAME_WIDTH: f32 = 64.0;
/// It may lie over the game, which should show through.
const OPACITY: f32 = 0.88;

impl Panel<'_> {
    pub(super) fn compact(&mut self, card: Rect) {
        let (sheet, findings) = (&mut *self.sheet, &*self.findings);
        let fitting = ((card.h - 2.0 * PADDING - 2.0 * LINE) / ROW) as usize;
        let keys = &findings.keys[..findings.keys.len().min(fitting)];
        let height = 2.0 * PADDING + 2.0 * LINE + keys.len() as f32 * ROW;
        let card = Rect { w: card.w.min(WIDEST), h: height, ..card };
        sheet.fill_rounded(card, GROUND.with_alpha(OPACITY));
        let mut room = inset(card, PADDING);

        // Columns are as wide as the largest count needs, so that the bars get the rest.
        let largest = keys.iter().map(|key| key.stats.peak.max(key.stats.idle)).max().unwrap_or(0);
        let column = Face::Plain.width(if largest < 10_000 { "0,000" } else { "000,000" }) + 10.0;
        let mut line = cut_top(&mut room, LINE);
        for heading in ["peak", "idle", "live"] {
            sheet.write(cut_right(&mut line, column), HEADING.right(), heading);
        }
        sheet.write(line, HEADING, "key");
        for key in keys {
            let mut line = cut_top(&mut room, ROW);
            sheet.write(cut_left(&mut line, NAME_WIDTH), TITLE, &key.name);
            for (count, color) in [(key.stats.peak, TEXT), (key.stats.idle, MUTED), (key.stats.live, LIVE)] {
                sheet.write(cut_right(&mut line, column), PLAIN.colored(color).right(), Count::of(count));
            }
            gauges::bar(sheet, Rect { y: line.center().y - 3.0, h: 6.0, ..line }, key);
        }

        room.y += 2.0;
        if keys.len() < findings.keys.len() {
            sheet.flow(
                &mut room,
                10.0,
                SMALL.right(),
                Counted((findings.keys.len() - keys.len()) as u64, "more", "more"),
            );
        }
        if !findings.warnings.is_empty() {
            let warnings = Counted(findings.warnings.len() as u64, "warning", "warnings");
            sheet.flow(&mut room, 10.0, SMALL.colored(WARNING).right(), warnings);
        }
        sheet.write(room, PLAIN, Counted(findings.coroutines.live as u64, "coroutine", "coroutines"));
    }
}
