//! Puts the coroutines that are due in a tick in the order that they were started.

use std::mem;

use super::id::CoroutineId;

/// A shorter list is sorted sooner by comparing.
const RADIX_SORT_FROM: usize = 128;
const DIGIT_BITS: usize = 9;

/// Sorts by serial. `scratch` is empty before and after, and may swap its storage with `list`.
pub(super) fn sort(list: &mut Vec<CoroutineId>, scratch: &mut Vec<CoroutineId>) {
    if list.len() < RADIX_SORT_FROM || list.is_sorted_by_key(|id| id.serial) {
        return list.sort_unstable_by_key(|id| id.serial);
    }
    let (least, most) =
        list.iter().fold((u64::MAX, 0), |(least, most), id| (id.serial.min(least), id.serial.max(most)));
    scratch.extend_from_slice(list);
    for shift in (0..u64::BITS - (most - least).leading_zeros()).step_by(DIGIT_BITS) {
        let digit = |id: &CoroutineId| ((id.serial - least) >> shift) as usize % (1 << DIGIT_BITS);
        let (mut places, mut total) = ([0_u32; 1 << DIGIT_BITS], 0);
        list.iter().for_each(|id| places[digit(id)] += 1);
        places.iter_mut().for_each(|place| total += mem::replace(place, total));
        for id in &*list {
            let place = &mut places[digit(id)];
            scratch[*place as usize] = *id;
            *place += 1;
        }
        mem::swap(list, scratch);
    }
    scratch.clear();
}

/// Merges the sorted list `from` into the sorted list `into`. Working from the back needs no extra storage.
pub(super) fn merge(into: &mut Vec<CoroutineId>, from: &mut Vec<CoroutineId>) {
    if into.is_empty() {
        return mem::swap(into, from);
    }
    let mut unmoved = into.len();
    into.extend_from_slice(from);
    while let Some(id) = from.pop() {
        let later = into[..unmoved].iter().rev().take_while(|other| other.serial > id.serial).count();
        into.copy_within(unmoved - later..unmoved, unmoved - later + from.len() + 1);
        unmoved -= later;
        into[unmoved + from.len()] = id;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_of_any_length_and_spread_are_sorted() {
        for (len, spread) in
            [0, 127, 128, 3000].into_iter().flat_map(|len| [3, 513, 1 << 20, u64::MAX].map(|it| (len, it)))
        {
            let serial = |at: u64| at.wrapping_mul(0x9e37_79b9_7f4a_7c15) % spread + 1;
            let mut list = Vec::from_iter((0..len).map(|at| CoroutineId { serial: serial(at), ..CoroutineId::NONE }));
            let (mut expected, mut scratch) = (list.clone(), Vec::new());
            expected.sort();
            sort(&mut list, &mut scratch);
            assert!(list == expected && scratch.is_empty(), "{len} within {spread}");
        }
    }
}
