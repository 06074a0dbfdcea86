//! An upper bound on a guess's gain, several times cheaper than the gain itself.
//!
//! Each answer writes its weight, rounded up to a byte, into the slot of its pattern. The heaviest
//! write last, so the slots add up to at least the gain; with equal weights, to the gain exactly.

use super::lanes::BLOCK;
use crate::game::Answer;
use wide::{u8x16, u16x8};

/// One slot for each pattern of five tiles; all zero between guesses.
#[derive(Clone, Copy, Default)]
pub(super) struct Slots([u8x16; 16]);

#[derive(Default)]
pub(super) struct Sketch {
    /// Padded with zeros to whole blocks.
    weights: Vec<u8>,
    /// The weight that one step of a byte stands for.
    step: u64,
}

impl Sketch {
    /// Answers must come heaviest first.
    pub fn load(&mut self, answers: &[Answer]) {
        let top = answers.first().map_or(1, |answer| answer.weight.max(1));
        let equal = answers.last().is_none_or(|answer| answer.weight == top);
        let step = if equal { top } else { top.div_ceil(u8::MAX.into()) };
        self.step = step.into();
        self.weights.clear();
        self.weights.extend(answers.iter().map(|answer| answer.weight.div_ceil(step) as u8));
        self.weights.resize(answers.len().next_multiple_of(BLOCK), 0);
    }

    #[inline(always)]
    pub fn write(&self, blocks: &[[u8; BLOCK]], slots: &mut Slots) {
        let slots: &mut [u8; 256] = bytemuck::cast_mut(&mut slots.0);
        for (&patterns, &weights) in blocks.iter().zip(self.weights.as_chunks::<BLOCK>().0).rev() {
            for i in (0..BLOCK).rev() {
                slots[usize::from(patterns[i])] = weights[i];
            }
        }
    }

    /// The bound, leaving `slots` empty.
    #[inline(always)]
    pub fn take(&self, slots: &mut Slots) -> u64 {
        // Pairs of bytes are added as one number, and the high bytes' share is taken out afterwards.
        let (mut pairs, mut highs) = (u16x8::ZERO, u16x8::ZERO);
        for bytes in std::mem::take(slots).0 {
            let both: u16x8 = bytemuck::cast(bytes);
            pairs += both;
            highs += both >> 8;
        }
        let [left, right]: [u64; 2] = bytemuck::cast(pairs - (highs << 8) + highs);
        // The product gathers four 16-bit sums in its top field; 256 bytes cannot overflow it.
        ((left + right).wrapping_mul(0x0001_0001_0001_0001) >> 48) * self.step
    }
}
