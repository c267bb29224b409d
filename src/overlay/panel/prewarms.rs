//! The Prewarms pane: a suggested prewarm for each key, as TOML.

use macroquad::math::Rect;

use super::pools::MAX_NAMES_MEASURED;
use super::widgets::{LINE_HEIGHT, Panel};
use crate::overlay::host::Device;
use crate::overlay::render::{cut_left, cut_right, cut_top};
use crate::overlay::suggested_prewarms::TableHeader;
use crate::overlay::theme::*;
use crate::overlay::ui_state::{Action, Pane};

const TABLE_WIDTH: f32 = 118.0;

impl Panel<'_> {
    pub(super) fn prewarms(&mut self, mut room: Rect) {
        let (words, height) = (self.list.words, self.button_height());
        let mut head = cut_top(&mut room, (2.0 * LINE_HEIGHT).max(height + 2.0) + 2.0);
        let button = cut_right(&mut head, if self.narrow { 46.0 } else { 64.0 });
        self.button(
            Rect { y: button.y + 4.0, h: height.min(button.h - 4.0), ..button },
            Action::Copy,
            &Action::Copy.label(words),
        );
        let note = match self.ui.copied {
            true if self.ui.host.device != Device::Keyboard => {
                words.plain("overlay-copied", "Copied, and written to the log.")
            }
            true => {
                words.plain("overlay-copied-by-key", "Copied, and written to the log. A browser may need Ctrl+C too.")
            }
            false => words.plain("overlay-prewarms-help", "TOML for prewarms a quarter above the peaks seen so far."),
        };
        for line in self.list.wrap(SMALL.face, &note, head.w - 6.0).take(2) {
            self.list.write(cut_top(&mut head, LINE_HEIGHT), SMALL, line);
        }

        let headers = self.stats.listed().take(MAX_NAMES_MEASURED).map(|key| TableHeader(&key.name).to_string());
        let widest = headers.map(|header| self.list.width(SMALL.face, &header) + 4.0).fold(TABLE_WIDTH, f32::max);
        let across = ((room.w / widest) as usize).max(1);
        let rows = self.stats.keys.len().div_ceil(across);
        for (row, mut area) in self.rows(Pane::Prewarms, room, rows, 2.0 * LINE_HEIGHT + 4.0) {
            cut_top(&mut area, 4.0);
            for key in self.stats.keys.iter().skip(row * across).take(across) {
                let (mut table, prewarm) = (cut_left(&mut area, room.w / across as f32), key.stats.suggested_prewarm());
                let mut line = cut_top(&mut table, LINE_HEIGHT);
                cut_right(&mut line, 4.0);
                self.list.write_and_cut(&mut line, 5.0, SMALL.colored(LIVE), TableHeader(&key.name));
                let now = words.count("overlay-prewarm-was", "# was {count}", key.settings.prewarm as u64).to_string();
                if self.list.width(HEADING.face, &now) <= line.w {
                    self.list.write(line, HEADING, now);
                }
                self.list.write(table, SMALL.colored(TEXT), format_args!("prewarm = {prewarm}"));
            }
        }
    }
}
