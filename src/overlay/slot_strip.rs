//! The slot strip: a row of cells that shows a key's entities, each flashing when it is taken.

use super::source::Source;
use crate::pool::State;

/// Only this many of a key's entities are read, which bounds the cost of a huge pool.
const MAX_SLOTS: usize = 4096;
const FLASH_SECONDS: f32 = 0.35;

#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub slots: u32,
    pub live: u32,
    /// How many of the live slots are in use for the first time.
    pub fresh: u32,
    /// Changes when one of its entities is taken.
    lives: u16,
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
        for (state, life) in source.pool().entities(key).take(slots) {
            cell.slots += 1;
            cell.live += u32::from(state.is_live());
            cell.fresh += u32::from(state == State::FirstLife);
            cell.lives = cell.lives.wrapping_add(life);
            if cell.slots == size {
                self.cells.push(std::mem::take(&mut cell));
                size = size_of(self.cells.len());
            }
        }
        self.cells.extend((cell.slots > 0).then_some(cell));

        let faded =
            (source.time() - std::mem::replace(&mut self.updated_at, source.time())).abs() as f32 / FLASH_SECONDS;
        // When shared cells are divided anew, entities move from one to the next, which is no take.
        let slots_before: usize = self.previous.iter().map(|cell| cell.slots as usize).sum();
        let shared = slots > cells || slots_before > self.previous.len();
        let regrouped = shared && (slots_before, self.previous.len()) != (slots, cells);
        for (index, cell) in self.cells.iter_mut().enumerate() {
            let before = self.previous.get(index).copied().unwrap_or_default();
            let taken = if regrouped { slots > slots_before && index + 1 == cells } else { cell.lives != before.lives };
            cell.flash = if taken && !self.previous.is_empty() { 1.0 } else { (before.flash - faded).max(0.0) };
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
