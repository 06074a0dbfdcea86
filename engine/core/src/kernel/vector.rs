//! The few vector operations that the kernel is written over: simd128, SSE2 or NEON, through `wide`.

use bytemuck::Pod;
use std::ops::{Add, BitAnd, BitOr, Not, Sub};
use wide::{u8x16, u16x8};

pub(super) trait Vector:
    Pod
    + Default
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
{
    type Lane: Pod + Into<usize> + From<u8>;
    const LANES: usize;
    /// A power of two above every pattern.
    const PATTERNS: usize;

    fn fill(value: u16) -> Self;
    /// All ones in the lanes that are equal.
    fn equal(self, other: Self) -> Self;
}

macro_rules! vector {
    ($vector:ty, $lane:ty, $patterns:expr) => {
        impl Vector for $vector {
            type Lane = $lane;
            const LANES: usize = 16 / size_of::<$lane>();
            const PATTERNS: usize = $patterns;

            #[inline(always)]
            fn fill(value: u16) -> Self {
                Self::splat(value as $lane)
            }

            #[inline(always)]
            fn equal(self, other: Self) -> Self {
                self.simd_eq(other)
            }
        }
    };
}

vector!(u8x16, u8, 256);
vector!(u16x8, u16, 8192);
