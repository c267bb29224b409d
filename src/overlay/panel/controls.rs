//! The top of the full overlay: its buttons, and the warning that Step and Slow may give.

use macroquad::math::Rect;

use super::widgets::{FINGERTIP, GAP, LINE_HEIGHT, Panel};
use crate::overlay::host::Device;
use crate::overlay::numbers::Decimal;
use crate::overlay::render::{cut_left, cut_top};
use crate::overlay::theme::*;
use crate::overlay::ui_state::{Action, SPEEDS};

/// The buttons that the game applies.
const GAME_BUTTONS: [Action; 4] = [Action::Pause, Action::Step, Action::Slow, Action::Hitboxes];
/// On touch these join the row, and are otherwise beside the totals.
const PANEL_BUTTONS: [Action; 3] = [Action::Fold, Action::Compact, Action::Close];

impl Panel<'_> {
    pub(super) fn controls(&mut self, room: &mut Rect) {
        let on_touch = if self.ui.host.device == Device::Touch { &PANEL_BUTTONS[..] } else { &[] };
        let actions = Vec::from_iter(GAME_BUTTONS.iter().chain(on_touch).copied().filter(|&it| self.ui.offers(it)));
        let fits = actions.iter().map(|&action| self.least_width(action) + GAP).sum::<f32>() - GAP <= room.w;
        for row in actions.chunks(if fits { actions.len().max(1) } else { actions.len().div_ceil(2) }) {
            let mut line = cut_top(room, self.button_height());
            let least: f32 = row.iter().map(|&action| self.least_width(action) + GAP).sum();
            let spare = (line.w + GAP - least) / row.len() as f32;
            for &action in row {
                let label = match action {
                    Action::Slow if self.ui.speed_index > 0 => {
                        format!("{}%", Decimal(100.0 * SPEEDS[self.ui.speed_index], 0)).into()
                    }
                    _ => action.label(self.list.words),
                };
                self.button(cut_left(&mut line, self.least_width(action) + spare), action, &label);
                cut_left(&mut line, GAP);
            }
            cut_top(room, GAP);
        }
        if let Some(sentence) = self.ui.host.time_warning.as_ref().filter(|_| self.ui.warned) {
            for line in self.list.wrap(SMALL.face, sentence, room.w).take(3) {
                self.list.write(cut_top(room, LINE_HEIGHT), SMALL.colored(WARNING), line);
            }
        }
    }

    fn least_width(&self, action: Action) -> f32 {
        (self.list.width(PLAIN.face, &action.label(self.list.words)) + 10.0).max(FINGERTIP)
    }
}
