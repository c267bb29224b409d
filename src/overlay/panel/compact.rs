//! The compact overlay: a bar for each key, and the numbers of coroutines and scopes.

use macroquad::math::Rect;

use super::gauges;
use super::widgets::{LINE_HEIGHT, PADDING, Panel, inset};
use crate::overlay::numbers::Count;
use crate::overlay::render::{Face, cut_left, cut_right, cut_top};
use crate::overlay::scope_counts::Pace;
use crate::overlay::source::Source;
use crate::overlay::theme::*;

const ROW_HEIGHT: f32 = 17.0;
const MAX_WIDTH: f32 = 400.0;
const MIN_BAR_WIDTH: f32 = 24.0;
/// Without room for a table of this many keys, with whole names or else this wide, each key gets a cell in a grid.
const MIN_TABLE_WIDTH: f32 = 250.0;
const MIN_TABLE_KEYS: usize = 6;
/// The panel may cover the game, which should show through.
pub(super) const OPACITY: f32 = 0.88;

impl Panel<'_> {
    pub(super) fn compact(&mut self, card: Rect, source: &impl Source) {
        let fitting = ((card.h - 2.0 * PADDING - 2.0 * LINE_HEIGHT) / ROW_HEIGHT) as usize;
        // Columns are as wide as the largest count needs, so that the bars get the rest.
        let keys = || self.stats.listed().take(fitting);
        let largest = keys().map(|key| key.stats.peak.max(key.stats.idle)).max().unwrap_or(0);
        let column = self.list.width(Face::Plain, if largest < 10_000 { "0,000" } else { "000,000" }) + 10.0;
        let longest = keys().map(|key| self.list.width(TITLE.face, &key.name)).fold(0.0, f32::max);
        let least_width = MIN_TABLE_WIDTH.min(2.0 * PADDING + longest + 8.0 + 3.0 * column);
        if card.w < least_width || fitting < self.stats.keys.len().clamp(1, MIN_TABLE_KEYS) {
            return self.compact_grid(card);
        }
        self.stats.scopes.update(source);
        let (words, list, stats) = (self.list.words, &mut *self.list, &*self.stats);
        let keys = Vec::from_iter(stats.listed().take(fitting));
        let height = 2.0 * PADDING + 2.0 * LINE_HEIGHT + keys.len() as f32 * ROW_HEIGHT;
        let card = Rect { w: card.w.min(MAX_WIDTH), h: height, ..card };
        list.fill_rounded(card, BACKGROUND.with_alpha(OPACITY));
        let mut room = inset(card, PADDING);

        let name_width = (longest + 8.0).min(room.w - 3.0 * column);
        let mut line = cut_top(&mut room, LINE_HEIGHT);
        for (id, english) in [("overlay-peak", "peak"), ("overlay-idle", "idle"), ("overlay-live", "live")] {
            list.write(cut_right(&mut line, column), HEADING.right(), words.plain(id, english));
        }
        list.write(line, HEADING, words.plain("overlay-key", "key"));
        for key in &keys {
            let mut line = cut_top(&mut room, ROW_HEIGHT);
            list.write(cut_left(&mut line, name_width), TITLE, &key.name);
            for (count, color) in [(key.stats.peak, TEXT), (key.stats.idle, MUTED), (key.stats.live, LIVE)] {
                list.write(cut_right(&mut line, column), PLAIN.colored(color).right(), Count::of(count));
            }
            if line.w >= MIN_BAR_WIDTH {
                gauges::bar(list, Rect { y: line.center().y - 3.0, h: 6.0, ..line }, key);
            }
        }

        room.y += 2.0;
        if keys.len() < stats.keys.len() {
            list.write_and_cut(
                &mut room,
                10.0,
                SMALL.right(),
                words.count("overlay-more", "{count} more", (stats.keys.len() - keys.len()) as u64),
            );
        }
        if !stats.warnings.is_empty() {
            let warnings =
                words.plural("overlay-warnings", ["{count} warning", "{count} warnings"], stats.warnings.len() as u64);
            list.write_and_cut(&mut room, 10.0, SMALL.colored(WARNING).right(), warnings);
        }
        list.write_and_cut(
            &mut room,
            10.0,
            PLAIN,
            words.plural(
                "overlay-coroutines",
                ["{count} coroutine", "{count} coroutines"],
                stats.coroutines.live as u64,
            ),
        );
        let counts = [
            ("overlay-scopes", ["{count} scope", "{count} scopes"], stats.scopes.total(), MUTED),
            ("overlay-paused-scopes", ["{count} paused"; 2], stats.scopes.at(Pace::Paused), PAUSED),
            ("overlay-slowed-scopes", ["{count} slowed"; 2], stats.scopes.at(Pace::Slowed), SCALED),
        ];
        for (id, english, count, color) in counts.into_iter().filter(|&(_, _, count, _)| count > 0) {
            let count = words.plural(id, english, count).to_string();
            if list.width(SMALL.face, &count) <= room.w {
                list.write_and_cut(&mut room, 8.0, SMALL.colored(color), count);
            }
        }
    }
}
