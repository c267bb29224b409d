//! A key's entities in a row, each lighting up as it is taken.

use crate::{Handle, Runtime};

/// Only this many of a key's entities are read, so that a huge pool costs no more than a large one.
const MOST_SLOTS: usize = 4096;
const FLASH_SECONDS: f32 = 0.35;

#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub slots: u32,
    pub live: u32,
    /// Those of the live ones that are in their entity's first life.
    pub fresh: u32,
    /// The youngest of its live objects.
    latest: Option<Handle>,
    /// 1 at a take, fading to 0.
    pub flash: f32,
}

#[derive(Default)]
pub struct Strip {
    pub cells: Vec<Cell>,
    previous: Vec<Cell>,
    read_at: f64,
}

impl Strip {
    /// With more entities than `most_cells`, neighbours share a cell.
    pub fn read<S>(&mut self, runtime: &Runtime<S>, key: &str, entities: usize, most_cells: usize) {
        std::mem::swap(&mut self.cells, &mut self.previous);
        self.cells.clear();
        let slots = entities.min(MOST_SLOTS);
        let cells = slots.clamp(1, most_cells);
        let size_of = |cell: usize| ((cell + 1) * slots / cells - cell * slots / cells) as u32;
        let (mut cell, mut size) = (Cell::default(), size_of(0));
        // The key was listed a moment ago, so it is known.
        let _ = runtime.pool().slots(runtime.world(), key, slots, |slot| {
            cell.slots += 1;
            if slot.is_live() {
                cell.live += 1;
                cell.fresh += u32::from(slot.lives() == 1);
                cell.latest = cell.latest.max(Some(slot.handle()));
            }
            if cell.slots == size {
                self.cells.push(std::mem::take(&mut cell));
                size = size_of(self.cells.len());
            }
        });
        self.cells.extend((cell.slots > 0).then_some(cell));

        // Handles sort in the order of taking, so whatever is past the last reading's latest is new.
        let latest = self.previous.iter().filter_map(|cell| cell.latest).max();
        let faded =
            (runtime.time() - std::mem::replace(&mut self.read_at, runtime.time())).abs() as f32 / FLASH_SECONDS;
        for (index, cell) in self.cells.iter_mut().enumerate() {
            let fading = self.previous.get(index).map_or(0.0, |before| (before.flash - faded).max(0.0));
            cell.flash = if cell.latest > latest && !self.previous.is_empty() { 1.0 } else { fading };
        }
    }
}

#[test]
fn a_cell_lights_when_taken_and_tells_a_first_life_from_a_later_one() {
    const SPARK: crate::Key<(u8,)> = crate::Key::new("spark");
    let (mut game, mut strip) = (Runtime::new(()), Strip::default());
    game.register(SPARK, crate::Prefab::new((0,)).settings(crate::Settings::default().prewarm(2))).unwrap();
    let mut read = |game: &mut Runtime, most_cells| {
        game.tick(1.0);
        strip.read(game, "spark", 2, most_cells);
        Vec::from_iter(strip.cells.iter().map(|cell| (cell.live, cell.fresh, cell.flash)))
    };
    assert_eq!(read(&mut game, 9), [(0, 0, 0.0); 2]);
    let first = game.take(SPARK, (0,)).unwrap();
    assert_eq!(read(&mut game, 9), [(1, 1, 1.0), (0, 0, 0.0)]);
    game.take(SPARK, (0,)).unwrap();
    assert_eq!(read(&mut game, 9), [(1, 1, 0.0), (1, 1, 1.0)]);
    game.release(first).unwrap();
    game.take(SPARK, (0,)).unwrap();
    assert_eq!(read(&mut game, 9), [(1, 0, 1.0), (1, 1, 0.0)]);
    assert_eq!(read(&mut game, 1), [(2, 1, 0.0)]);
}
