//! A run's inputs as bytes. Each stretch of one input has a byte in each of four columns: its ticks, x, y and buttons.
//! Whole columns compress better than rows, since like values lie together.

use crate::game::sim::Input;

const FOCUS: u8 = 1;
const FIRE: u8 = 2;
const SNAP: u8 = 4;

pub fn pack(inputs: &[Input]) -> Vec<u8> {
    let mut columns: [Vec<u8>; 4] = Default::default();
    for stretch in inputs.chunk_by(Input::eq).flat_map(|stretch| stretch.chunks(u8::MAX.into())) {
        let Input { x, y, focus, fire, snap } = stretch[0];
        let buttons = u8::from(focus) * FOCUS + u8::from(fire) * FIRE + u8::from(snap) * SNAP;
        let row = [stretch.len() as u8, x.cast_unsigned(), y.cast_unsigned(), buttons];
        columns.iter_mut().zip(row).for_each(|(column, byte)| column.push(byte));
    }
    columns.concat()
}

/// `None` unless the bytes hold exactly this many ticks.
pub fn unpack(bytes: &[u8], ticks: u64) -> Option<Vec<Input>> {
    let rows = bytes.len() / 4;
    let [lengths, xs, ys, buttons] = [0, 1, 2, 3].map(|column| &bytes[column * rows..][..rows]);
    if !bytes.len().is_multiple_of(4) || lengths.iter().map(|&length| u64::from(length)).sum::<u64>() != ticks {
        return None;
    }
    let stretch = |row: usize| {
        let [focus, fire, snap] = [FOCUS, FIRE, SNAP].map(|button| buttons[row] & button != 0);
        let input = Input { x: xs[row].cast_signed(), y: ys[row].cast_signed(), focus, fire, snap };
        std::iter::repeat_n(input, lengths[row].into())
    };
    Some((0..rows).flat_map(stretch).collect())
}
