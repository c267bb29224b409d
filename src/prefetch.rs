//! Loading memory into the CPU cache ahead of its use.

/// Starts loading the first and last bytes of `value`, and doesn't wait for them, as a plain read would.
///
/// It does nothing on processors other than x86-64, for which Rust has no stable call.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn prefetch<T: ?Sized>(value: &T) {
    let first = std::ptr::from_ref(value).cast::<i8>();
    for _address in [first, first.wrapping_add(size_of_val(value).saturating_sub(1))] {
        // SAFETY: every x86-64 processor has SSE, and a prefetch has no effect that a program can see.
        #[cfg(target_arch = "x86_64")]
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address);
        }
    }
}
