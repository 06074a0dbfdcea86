//! The running count of one group of answers.

use crate::game::Answer;

/// A weight in the high half and a number of answers in the low half, so that one addition adds both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally(u64);

impl Tally {
    #[inline(always)]
    pub fn of(answer: &Answer) -> Self {
        Self(u64::from(answer.weight) << 32 | 1)
    }

    #[inline(always)]
    pub fn weight(self) -> u64 {
        self.0 >> 32
    }

    #[inline(always)]
    pub fn size(self) -> usize {
        self.0 as u32 as usize
    }
}

impl std::ops::AddAssign for Tally {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl std::ops::SubAssign for Tally {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}
