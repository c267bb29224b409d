//! The full overlay: the game's controls and frame times, the pools, and a tabbed pane.

use macroquad::math::Rect;

use super::gauges;
use super::widgets::{GAP, LINE_HEIGHT, MARGIN, PADDING, Panel, inset};
use crate::overlay::host::Device;
use crate::overlay::numbers::Decimal;
use crate::overlay::render::{Face, TextStyle, cut_left, cut_right, cut_top};
use crate::overlay::source::Source;
use crate::overlay::theme::*;
use crate::overlay::ui_state::{Action, Pane};

const GRAPH_HEIGHT: f32 = 24.0;
/// The pools go above the tabs only if that leaves the tabbed pane this much height, and shows this many keys.
const MIN_PANE_HEIGHT: f32 = 130.0;
const MIN_KEYS: usize = 6;
/// With less height than this left for the panes, the frame-time graph is left out.
const MIN_HEIGHT_FOR_GRAPH: f32 = 290.0;
/// The largest fraction of the tabbed pane that the preview of warnings may take.
const WARNINGS_SHARE: f32 = 0.25;
const MAX_WIDTH: f32 = 560.0;

impl Panel<'_> {
    pub(super) fn full(&mut self, card: Rect, source: &impl Source) {
        let mut card = Rect { w: card.w.min(MAX_WIDTH), ..card };
        self.list.fill_rounded(card, BACKGROUND);
        let mut room = inset(card, PADDING);
        self.controls(&mut room);
        self.totals(&mut room);
        if room.h >= MIN_HEIGHT_FOR_GRAPH {
            self.frame_times(&mut room);
        }

        if self.ui.folded {
            card.h = room.y + MARGIN - card.y;
            self.list.fills[0].area = card;
        } else {
            self.panes(room, source);
        }
        self.ui.card = Some(card);
    }

    fn panes(&mut self, mut room: Rect, source: &impl Source) {
        let tabs_height = self.button_height() + 2.0;
        self.names_apart = self.needs_a_line_for_names(room.w);
        let shown = self.keys_fitting(room.h - tabs_height - MIN_PANE_HEIGHT);
        let shown = shown.filter(|&shown| shown >= self.stats.keys.len().min(MIN_KEYS));
        self.ui.pools_in_tab = shown.is_none();
        if let Some(shown) = shown {
            self.pools(cut_top(&mut room, self.pools_height(shown)), source);
        }
        self.tabs(cut_top(&mut room, tabs_height));
        cut_top(&mut room, 3.0);

        let pane = self.ui.tabbed_pane();
        let spare = match pane {
            Pane::Warnings => 0.0,
            // Warnings never displace a key's row: the tab's colour already shows that there are some.
            Pane::Pools => room.h - self.pools_height(self.keys_fitting(room.h).unwrap_or(0)),
            _ => room.h * WARNINGS_SHARE,
        };
        self.preview_warnings(&mut room, spare);
        match pane {
            Pane::Pools => self.pools(room, source),
            Pane::Coroutines => self.coroutines(room, source),
            Pane::Warnings => self.warnings(room),
            Pane::Prewarms => self.prewarms(room),
        }
    }

    fn totals(&mut self, room: &mut Rect) {
        let mut line = cut_top(room, 2.0 * LINE_HEIGHT + 1.0);
        if self.ui.host.device != Device::Touch {
            for (action, width) in [(Action::Close, 44.0), (Action::Fold, if self.narrow { 38.0 } else { 56.0 })] {
                let area = cut_right(&mut line, width);
                let area = Rect { y: area.y + 2.0, h: self.button_height(), ..area };
                self.button(area, action, &action.label(self.list.words));
                cut_right(&mut line, GAP);
            }
        }

        let (words, list, stats) = (self.list.words, &mut *self.list, &*self.stats);
        let mut first = cut_top(&mut line, LINE_HEIGHT + 1.0);
        list.write_and_cut(&mut first, 8.0, TITLE, words.count("overlay-tick", "tick {count}", stats.tick));
        list.write(first, SMALL, &stats.caption);
        list.write_and_cut(
            &mut line,
            8.0,
            SMALL,
            words.plural("overlay-entities", ["{count} entity", "{count} entities"], stats.entities.into()),
        );
        let resumes = Decimal(stats.resumes_per_tick, u32::from(stats.resumes_per_tick < 9.95));
        let (id, english) = if self.narrow {
            ("overlay-resumes-short", "{value} resumes/tick")
        } else {
            ("overlay-resumes", "{value} resumes per tick")
        };
        list.write(line, SMALL, words.value(id, english, &resumes));
    }

    fn frame_times(&mut self, room: &mut Rect) {
        let (words, list, stats) = (self.list.words, &mut *self.list, &*self.stats);
        cut_top(room, 3.0);
        let graph = cut_top(room, GRAPH_HEIGHT);
        let range_ms = gauges::frames(list, graph, stats);
        let mut line = cut_top(room, LINE_HEIGHT + 3.0);
        if !self.narrow {
            list.write_and_cut(
                &mut line,
                8.0,
                HEADING.right(),
                words.value("overlay-graph-range", "0 to {value} ms", &Decimal(range_ms, 0)),
            );
        }
        let [simulation, drawing] = stats.mean_frame().map(|milliseconds| Decimal(milliseconds, 2));
        if stats.frames.is_empty() {
            list.write(line, HEADING, words.plain("overlay-no-frames", "no frame has been timed yet"));
        } else if stats.frames_are_split {
            list.write_and_cut(
                &mut line,
                10.0,
                SMALL.colored(SIMULATION),
                words.value("overlay-simulation", "simulation {value} ms", &simulation),
            );
            list.write(line, SMALL.colored(DRAWING), words.value("overlay-drawing", "drawing {value} ms", &drawing));
        } else {
            list.write(line, SMALL.colored(DRAWING), words.value("overlay-frame", "frame {value} ms", &drawing));
        }
        cut_top(room, 2.0);
    }

    fn tabs(&mut self, mut line: Rect) {
        let tabs = Pane::ALL.map(|pane| (pane, Action::Open(pane).label(self.list.words)));
        let tabs = &tabs[usize::from(!self.ui.pools_in_tab)..];
        let rule = |under: Rect, height| Rect { y: under.bottom() - height, h: height, ..under };
        self.list.fill(rule(line, 1.0), RAISED);
        self.keycap(&mut line, Action::OpenNext);
        let face = if self.narrow { Face::Plain } else { Face::Bold };
        let spare =
            (line.w - tabs.iter().map(|(_, label)| self.list.width(face, label)).sum::<f32>()) / tabs.len() as f32;
        for &(pane, ref label) in tabs {
            let tab = cut_left(&mut line, self.list.width(face, label) + spare.min(24.0));
            let open = pane == self.ui.tabbed_pane();
            let color = match open {
                _ if pane == Pane::Warnings && !self.stats.warnings.is_empty() => WARNING,
                true => TEXT,
                false => FAINT,
            };
            self.list.write(tab, TextStyle::new(face, color).middle(), label);
            self.add_target(tab, Action::Open(pane));
            if open {
                self.list.fill(rule(tab, 2.0), LIVE);
            }
        }
    }
}
