//! Reserving ahead, so that the scheduler allocates only when the number of coroutines reaches a new peak.

/// Makes room for `total` items in all, counting those already in the list.
pub(super) fn reserve_total<T>(list: &mut Vec<T>, total: usize) {
    list.reserve(total.saturating_sub(list.len()));
}
