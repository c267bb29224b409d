//! A uniform grid: finds the points near a place without looking at them all.

use super::field::{HEIGHT, WIDTH};
use glam::Vec2;

/// In px: about a blast's radius, so a search reads a few cells.
const CELL: f32 = 32.0;
const COLUMNS: usize = (WIDTH / CELL) as usize;
const ROWS: usize = (HEIGHT / CELL) as usize;

/// Points in the field, each of which can be taken out once.
pub(crate) struct Grid<T> {
    /// Row by row, from the first `clear` on. Emptied but never freed, so a rebuild allocates nothing.
    cells: Vec<Vec<(Vec2, T)>>,
}

impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self { cells: Vec::new() }
    }
}

/// The cast takes anything left of or above the field to 0.
fn cell_of(point: Vec2) -> (usize, usize) {
    (((point.x / CELL) as usize).min(COLUMNS - 1), ((point.y / CELL) as usize).min(ROWS - 1))
}

impl<T> Grid<T> {
    /// Readies the grid for filling.
    pub fn clear(&mut self) {
        self.cells.resize_with(COLUMNS * ROWS, Vec::new);
        self.cells.iter_mut().for_each(Vec::clear);
    }

    pub fn insert(&mut self, point: Vec2, item: T) {
        let (column, row) = cell_of(point);
        self.cells[row * COLUMNS + column].push((point, item));
    }

    /// Offers each point within `radius` to `claim`, in no fixed order, and takes out those that it accepts.
    pub fn claim_within(&mut self, centre: Vec2, radius: f32, mut claim: impl FnMut(Vec2, &T) -> bool) {
        let ((left, top), (right, bottom)) = (cell_of(centre - radius), cell_of(centre + radius));
        for row in top..=bottom {
            for cell in &mut self.cells[row * COLUMNS + left..=row * COLUMNS + right] {
                cell.retain(|(point, item)| point.distance_squared(centre) > radius * radius || !claim(*point, item));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::sim::state::Rng;

    #[test]
    fn claims_what_a_search_of_every_point_finds() {
        let rng = Rng::new(3);
        let anywhere = || Vec2::new(rng.between(-20.0, WIDTH + 20.0), rng.between(-20.0, HEIGHT + 20.0));
        let mut left: Vec<(Vec2, u32)> = (0..2_000).map(|index| (anywhere(), index)).collect();
        let mut grid = Grid::default();
        grid.clear();
        left.iter().for_each(|&(point, index)| grid.insert(point, index));
        for _ in 0..100 {
            let (centre, radius) = (anywhere(), rng.between(0.0, 96.0));
            let near = |(point, _): &mut (Vec2, u32)| point.distance_squared(centre) <= radius * radius;
            let expected: Vec<u32> = left.extract_if(.., near).map(|(_, index)| index).collect();
            let mut claimed = Vec::new();
            grid.claim_within(centre, radius, |_, &index| {
                claimed.push(index);
                true
            });
            claimed.sort_unstable();
            assert_eq!(claimed, expected);
        }
    }
}
