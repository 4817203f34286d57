//! What only some processors have: an instruction that finds a bit, and hints about memory.

#![allow(unsafe_code)]

/// The index of the nth bit that is set, from 0.
#[inline(always)]
pub fn nth_bit(bits: u64, n: u32) -> u32 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("bmi2") {
        let bit: u64;
        // SAFETY: the processor has the instruction, which touches only these registers. The intrinsic
        // could not be inlined into code that is built for any x86-64.
        unsafe {
            std::arch::asm!("pdep {}, {}, {}", lateout(reg) bit, in(reg) 1_u64 << n, in(reg) bits, options(pure, nomem, nostack));
        }
        return bit.trailing_zeros();
    }
    (0..n).fold(bits, |bits, _| bits & (bits - 1)).trailing_zeros()
}

/// Asks for a word to be brought from memory while other work goes on.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub fn prefetch<T>(word: &T) {
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that a program can see.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(
            std::ptr::from_ref(word).cast(),
        );
    }
}

/// Asks for large pages, with which a table of gigabytes is quicker to clear and to read at random.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub fn prefer_large_pages<T>(table: &[T]) {
    #[cfg(target_os = "linux")]
    {
        const PAGE: usize = 2 << 20;
        let (start, end) = (table.as_ptr_range().start.addr(), table.as_ptr_range().end.addr());
        let first = start.next_multiple_of(PAGE);
        let pages = table.as_ptr().with_addr(first).cast_mut().cast();
        // SAFETY: the pages lie within the table, and this advice does not change what they hold.
        unsafe { libc::madvise(pages, end.saturating_sub(first) / PAGE * PAGE, libc::MADV_HUGEPAGE) };
    }
}
