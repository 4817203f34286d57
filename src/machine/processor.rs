//! What only some processors have: AVX2 for the tight loop, chosen at run time, and hints about memory.
//! All of the crate's `unsafe` is here.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
pub use x86::runner;

#[cfg(not(target_arch = "x86_64"))]
pub fn runner(_chunks: usize) -> Option<super::run::Runner> {
    None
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

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use crate::machine::control::{Control, Exit};
    use crate::machine::memory::Memory;
    use crate::machine::run::{Runner, run};
    use crate::machine::vector::Vector;
    use crate::program::{Code, Program};

    pub fn runner(chunks: usize) -> Option<Runner> {
        let supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        supported.then_some(match chunks {
            1 => enter::<1, 1>,
            2 => enter::<2, 1>,
            4 => enter::<4, 1>,
            _ => enter::<12, 3>,
        })
    }

    fn enter<const C: usize, const W: usize>(
        memory: &mut Memory,
        program: &Program,
        code: &Code,
        control: &mut Control,
        at: usize,
    ) -> Exit {
        // SAFETY: `runner` hands this function out only on a processor that has the features.
        unsafe { run_wide::<C, W>(memory, program, code, control, at) }
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn run_wide<const C: usize, const W: usize>(
        memory: &mut Memory,
        program: &Program,
        code: &Code,
        control: &mut Control,
        at: usize,
    ) -> Exit {
        run::<Avx2, C, W>(memory, program, code, control, at)
    }

    #[derive(Clone, Copy)]
    struct Avx2(__m256i);

    macro_rules! pairwise {
        ($($name:ident $intrinsic:ident,)*) => {$(
            #[inline(always)]
            fn $name(self, other: Self) -> Self {
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        )*};
    }

    // SAFETY, for each block: the intrinsics touch no memory and need only the features above. The
    // type is private, and only `run_wide` uses it.
    impl Vector for Avx2 {
        pairwise! {
            plus _mm256_add_epi16,
            minus _mm256_sub_epi16,
            and _mm256_and_si256,
            or _mm256_or_si256,
            exceeds _mm256_cmpgt_epi16,
            equals _mm256_cmpeq_epi16,
        }

        #[inline(always)]
        fn new(numbers: [i16; 16]) -> Self {
            Self(bytemuck::cast(numbers))
        }

        #[inline(always)]
        fn numbers(self) -> [i16; 16] {
            bytemuck::cast(self.0)
        }

        #[inline(always)]
        fn all(number: i16) -> Self {
            Self(unsafe { _mm256_set1_epi16(number) })
        }

        #[inline(always)]
        fn except(self, other: Self) -> Self {
            Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
        }

        #[inline(always)]
        fn bits(self) -> u16 {
            unsafe {
                _mm_movemask_epi8(_mm_packs_epi16(
                    _mm256_castsi256_si128(self.0),
                    _mm256_extracti128_si256::<1>(self.0),
                )) as u16
            }
        }

        #[inline(always)]
        fn sum(self) -> i32 {
            unsafe {
                let eight = _mm256_madd_epi16(self.0, _mm256_set1_epi16(1));
                let four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
                let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
                _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
            }
        }

        #[inline(always)]
        fn lowest(self) -> u16 {
            unsafe {
                let eight =
                    _mm_min_epu16(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
                _mm_cvtsi128_si32(_mm_minpos_epu16(eight)) as u16
            }
        }

        #[inline(always)]
        fn nth_bit(bits: u64, n: u32) -> u32 {
            unsafe { _pdep_u64(1 << n, bits) }.trailing_zeros()
        }
    }
}
