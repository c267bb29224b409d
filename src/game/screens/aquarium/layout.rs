//! Where the dials go on their panel. Drawing and hit testing both use this.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::dials::{Dial, Direction};
use crate::game::view::Layout;

/// The panel in its own units: one column of dials under a title, or two columns without.
const COLUMN: Vec2 = vec2(290.0, 770.0);
const GRID: Vec2 = vec2(390.0, 320.0);
/// The grid stretches to use a short window's width.
const MAX_GRID_WIDTH: f32 = 560.0;
pub const MARGIN: f32 = 12.0;
const TITLE_HEIGHT: f32 = 72.0;
const CELL_HEIGHT: f32 = 44.0;
const GAP: f32 = 6.0;
pub const ARROW_WIDTH: f32 = 40.0;

/// Something on the panel that can be tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelButton {
    Turn(Dial, Direction),
    Select(Dial),
    Pause,
    Overlay,
}

pub struct PanelLayout {
    /// The panel's corner, and the logical pixels in one of its units.
    pub origin: Vec2,
    pub scale: f32,
    pub size: Vec2,
    pub grid: bool,
}

impl PanelLayout {
    pub fn new(layout: &Layout) -> Self {
        let panel = layout.controls;
        let fit = |design: Vec2| (panel.size() / design).min_element();
        let grid = fit(GRID) > fit(COLUMN);
        let size = if grid { vec2((panel.w / fit(GRID)).min(MAX_GRID_WIDTH), GRID.y) } else { COLUMN };
        Self { origin: panel.center() - size * fit(size) / 2.0, scale: fit(size), size, grid }
    }

    /// A dial's place, in the panel's units. In the grid, the costs and then the buttons follow the last dial.
    pub fn cell(&self, index: usize) -> Rect {
        let (columns, top) = if self.grid { (2, GAP + 2.0) } else { (1, TITLE_HEIGHT) };
        let width = (self.size.x - 2.0 * MARGIN + GAP) / columns as f32;
        let (x, y) = ((index % columns) as f32 * width, (index / columns) as f32 * (CELL_HEIGHT + GAP));
        Rect::new(MARGIN + x, top + y, width - GAP, CELL_HEIGHT)
    }

    /// Everything that can be tapped, in the panel's units.
    pub fn buttons(&self) -> impl Iterator<Item = (PanelButton, Rect)> {
        let dials = Dial::ALL.into_iter().flat_map(|dial| {
            let cell = self.cell(dial as usize);
            [
                (PanelButton::Turn(dial, Direction::Less), Rect { w: ARROW_WIDTH, ..cell }),
                (
                    PanelButton::Turn(dial, Direction::More),
                    Rect { x: cell.right() - ARROW_WIDTH, w: ARROW_WIDTH, ..cell },
                ),
                (PanelButton::Select(dial), Rect { x: cell.x + ARROW_WIDTH, w: cell.w - 2.0 * ARROW_WIDTH, ..cell }),
            ]
        });
        let mut last = self.cell(Dial::ALL.len() + 1);
        if !self.grid {
            last.y = self.size.y - MARGIN - last.h;
        }
        let half = Rect { w: (last.w - GAP) / 2.0, ..last };
        dials.chain([(PanelButton::Overlay, half), (PanelButton::Pause, Rect { x: last.right() - half.w, ..half })])
    }

    pub fn to_window(&self, area: Rect) -> Rect {
        let corner = self.origin + area.point() * self.scale;
        Rect::new(corner.x, corner.y, area.w * self.scale, area.h * self.scale)
    }
}
