//! The slot strip: a row of cells that shows a key's entities, each flashing when it is taken.

use super::source::Source;
use crate::Handle;

/// Only this many of a key's entities are read, which bounds the cost of a huge pool.
const MAX_SLOTS: usize = 4096;
const FLASH_SECONDS: f32 = 0.35;

#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub slots: u32,
    pub live: u32,
    /// How many of the live slots are in use for the first time.
    pub fresh: u32,
    /// The most recently taken of its live objects.
    latest: Option<Handle>,
    /// 1 at a take, fading to 0.
    pub flash: f32,
}

#[derive(Default)]
pub struct SlotStrip {
    pub cells: Vec<Cell>,
    previous: Vec<Cell>,
    updated_at: f64,
}

impl SlotStrip {
    /// With more entities than `max_cells`, neighbours share a cell.
    pub fn update(&mut self, source: &impl Source, key: &str, entities: usize, max_cells: usize) {
        std::mem::swap(&mut self.cells, &mut self.previous);
        self.cells.clear();
        let slots = entities.min(MAX_SLOTS);
        let cells = slots.clamp(1, max_cells);
        let size_of = |cell: usize| ((cell + 1) * slots / cells - cell * slots / cells) as u32;
        let (mut cell, mut size) = (Cell::default(), size_of(0));
        // This can't fail: the key's name came from the same pool.
        let _ = source.pool().slots(source.world(), key, slots, |slot| {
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

        // Handles sort in the order of taking, so any that is above the previous update's latest is new.
        let latest = self.previous.iter().filter_map(|cell| cell.latest).max();
        let faded =
            (source.time() - std::mem::replace(&mut self.updated_at, source.time())).abs() as f32 / FLASH_SECONDS;
        for (index, cell) in self.cells.iter_mut().enumerate() {
            let fading = self.previous.get(index).map_or(0.0, |before| (before.flash - faded).max(0.0));
            cell.flash = if cell.latest > latest && !self.previous.is_empty() { 1.0 } else { fading };
        }
    }
}

#[test]
fn a_cell_lights_when_taken_and_tells_a_first_life_from_a_later_one() {
    use crate::Runtime;
    const SPARK: crate::Key<(u8,)> = crate::Key::new("spark");
    let (mut game, mut strip) = (Runtime::new(()), SlotStrip::default());
    game.register(SPARK, crate::Prefab::new((0,)).settings(crate::Settings::default().prewarm(2))).unwrap();
    let mut read = |game: &mut Runtime, max_cells| {
        game.tick(1.0);
        strip.update(game, "spark", 2, max_cells);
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
