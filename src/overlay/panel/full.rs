//! The full overlay: the host's controls and frame times, the pools, and a pane under tabs.

use macroquad::math::Rect;

use super::{LINE, MARGIN, PADDING, Panel, gauges, inset};
use crate::Runtime;
use crate::overlay::desk::{Act, Pane, SPEEDS};
use crate::overlay::figures::{Count, Counted, Decimal};
use crate::overlay::print::{Face, Pen, cut_left, cut_right, cut_top};
use crate::overlay::theme::*;

const GAP: f32 = 5.0;
const BUTTON: f32 = 24.0;
const TABS: f32 = 26.0;
const GRAPH: f32 = 24.0;
/// The pools stand above the tabs only if that leaves the pane this much, and shows this many keys.
const LEAST_PANE: f32 = 130.0;
const FEWEST_KEYS: usize = 6;
/// A card lower than this does without the graph.
const LEAST_HEIGHT_FOR_GRAPH: f32 = 300.0;
/// The most of the pane under the tabs that the first warnings may take.
const WARNINGS_SHARE: f32 = 0.25;
const WIDEST: f32 = 560.0;

impl Panel<'_> {
    pub(super) fn full<S>(&mut self, card: Rect, runtime: &Runtime<S>) {
        let mut card = Rect { w: card.w.min(WIDEST), ..card };
        self.sheet.fill_rounded(card, GROUND);
        let mut room = inset(card, PADDING);
        if self.desk.offers_controls {
            self.controls(cut_top(&mut room, BUTTON));
            cut_top(&mut room, GAP);
        }
        self.totals(&mut room);
        if card.h >= LEAST_HEIGHT_FOR_GRAPH {
            self.frame_times(&mut room);
        }

        if self.desk.folded {
            card.h = room.y + MARGIN - card.y;
            self.sheet.patches[0].area = card;
        } else {
            self.panes(room, runtime);
        }
        self.desk.card = Some(card);
    }

    fn panes<S>(&mut self, mut room: Rect, runtime: &Runtime<S>) {
        let shown = self.keys_fitting(room.h - TABS - LEAST_PANE);
        let shown = shown.filter(|&shown| shown >= self.findings.keys.len().min(FEWEST_KEYS));
        self.desk.cramped = shown.is_none();
        if let Some(shown) = shown {
            self.pools(cut_top(&mut room, self.pools_height(shown)), runtime);
        }
        self.tabs(cut_top(&mut room, TABS));
        cut_top(&mut room, 3.0);

        let pane = self.desk.tabbed_pane();
        let spare = match pane {
            Pane::Warnings => 0.0,
            // No key gives way to them: the tab's colour says that there are some.
            Pane::Pools => room.h - self.pools_height(self.keys_fitting(room.h).unwrap_or(0)),
            _ => room.h * WARNINGS_SHARE,
        };
        self.first_warnings(&mut room, spare);
        match pane {
            Pane::Pools => self.pools(room, runtime),
            Pane::Coroutines => self.coroutines(room, runtime),
            Pane::Warnings => self.warnings(room),
            Pane::Prewarms => self.prewarms(room),
        }
    }

    fn controls(&mut self, mut line: Rect) {
        let buttons = [
            (Act::Pause, "Pause", self.desk.paused, 0.24),
            (Act::Step, "Step", false, 0.22),
            (Act::Slow, SPEEDS[self.desk.slowness].1, self.desk.slowness > 0, 0.22),
            (Act::Hitboxes, "Hitboxes", self.desk.hitboxes, 0.32),
        ];
        let width = line.w - 3.0 * GAP;
        for (act, label, lit, share) in buttons {
            self.button(cut_left(&mut line, width * share), act, label, lit);
            cut_left(&mut line, GAP);
        }
    }

    fn totals(&mut self, room: &mut Rect) {
        let mut line = cut_top(room, 2.0 * LINE + 1.0);
        let fold = cut_right(&mut line, if self.narrow { 44.0 } else { 60.0 });
        self.button(Rect { y: fold.y + 2.0, h: BUTTON, ..fold }, Act::Fold, "Fold", self.desk.folded);
        cut_right(&mut line, GAP);

        let (sheet, findings) = (&mut *self.sheet, &*self.findings);
        let mut first = cut_top(&mut line, LINE + 1.0);
        sheet.flow(&mut first, 8.0, TITLE, format_args!("tick {}", Count(findings.tick)));
        sheet.write(first, SMALL, &findings.caption);
        sheet.flow(&mut line, 8.0, SMALL, Counted(findings.entities.into(), "entity", "entities"));
        let resumes = Decimal(findings.resumes_per_tick, u32::from(findings.resumes_per_tick < 9.95));
        sheet.write(line, SMALL, format_args!("{resumes} resumes{}", if self.narrow { "/tick" } else { " per tick" }));
    }

    fn frame_times(&mut self, room: &mut Rect) {
        let (sheet, findings) = (&mut *self.sheet, &*self.findings);
        cut_top(room, 3.0);
        let graph = cut_top(room, GRAPH);
        let ceiling = gauges::frames(sheet, graph, findings);
        let mut line = cut_top(room, LINE + 3.0);
        if !self.narrow {
            sheet.flow(&mut line, 8.0, HEADING.right(), format_args!("0 to {} ms", Decimal(ceiling, 0)));
        }
        let [simulation, drawing] = findings.mean_frame().map(|milliseconds| Decimal(milliseconds, 2));
        if findings.frames.is_empty() {
            sheet.write(line, HEADING, "no frame has been timed yet");
        } else if findings.frames_are_split {
            sheet.flow(&mut line, 10.0, SMALL.colored(SIMULATION), format_args!("simulation {simulation} ms"));
            sheet.write(line, SMALL.colored(DRAWING), format_args!("drawing {drawing} ms"));
        } else {
            sheet.write(line, SMALL.colored(DRAWING), format_args!("frame {drawing} ms"));
        }
        cut_top(room, 2.0);
    }

    fn tabs(&mut self, mut line: Rect) {
        let tabs = [
            (Pane::Pools, "Pools"),
            (Pane::Coroutines, "Coroutines"),
            (Pane::Warnings, "Warnings"),
            (Pane::Prewarms, "Prewarms"),
        ];
        let tabs = &tabs[usize::from(!self.desk.cramped)..];
        let rule = |under: Rect, height| Rect { y: under.bottom() - height, h: height, ..under };
        self.sheet.fill(rule(line, 1.0), RAISED);
        self.keycap(&mut line, Act::OpenNext);
        let face = if self.narrow { Face::Plain } else { Face::Bold };
        let spare = (line.w - tabs.iter().map(|(_, label)| face.width(label)).sum::<f32>()) / tabs.len() as f32;
        for &(pane, label) in tabs {
            let tab = cut_left(&mut line, face.width(label) + spare.min(24.0));
            let open = pane == self.desk.tabbed_pane();
            let color = match open {
                _ if pane == Pane::Warnings && !self.findings.warnings.is_empty() => WARNING,
                true => TEXT,
                false => FAINT,
            };
            self.sheet.write(tab, Pen::new(face, color).middle(), label);
            self.desk.buttons.push((tab, Act::Open(pane)));
            if open {
                self.sheet.fill(rule(tab, 2.0), LIVE);
            }
        }
    }
}
