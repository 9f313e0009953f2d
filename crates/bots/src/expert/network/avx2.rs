//! [`Network`]'s arithmetic for processors with AVX2, bit for bit the same as the portable version.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::layers::{Activations, FRACTION_BITS, Inputs, NARROW, Network, Question, Row, WIDE};

#[target_feature(enable = "avx2")]
#[inline]
pub fn activate(network: &Network, inputs: &Inputs) -> Activations {
    let zero = _mm256_setzero_si256();
    let mut wide = [zero; WIDE / 16];
    for row in inputs.iter() {
        let weights: [__m256i; WIDE / 16] = cast(network.input[row].0);
        for part in 0..WIDE / 16 {
            wide[part] = _mm256_adds_epi16(wide[part], weights[part]);
        }
    }
    for part in &mut wide {
        *part = _mm256_max_epi16(*part, zero);
    }

    let mut sums = [zero; NARROW / 8];
    // Broadcasting from memory is free, while picking lanes out of registers is not.
    let pairs: [i32; WIDE / 2] = cast(wide);
    for (&pair, weights) in std::hint::black_box(&pairs).iter().zip(network.hidden.iter()) {
        let weights: [__m256i; NARROW / 8] = cast(weights.0);
        for part in 0..NARROW / 8 {
            sums[part] =
                _mm256_add_epi32(sums[part], _mm256_madd_epi16(_mm256_set1_epi32(pair), weights[part]));
        }
    }
    let mut narrow = [zero; NARROW / 16];
    for (part, &[low, high]) in narrow.iter_mut().zip(sums.as_chunks::<2>().0) {
        let packed = _mm256_packs_epi32(
            _mm256_srai_epi32::<FRACTION_BITS>(low),
            _mm256_srai_epi32::<FRACTION_BITS>(high),
        );
        // Packing works within each half of the register, which swaps the middle quarters.
        *part = _mm256_max_epi16(_mm256_permute4x64_epi64::<0b11_01_10_00>(packed), zero);
    }
    Activations { wide: Row(cast(wide)), narrow: Row(cast(narrow)) }
}

#[target_feature(enable = "avx2")]
#[inline]
pub fn answer(network: &Network, activations: &Activations, question: Question) -> i32 {
    let mut reader = [_mm256_setzero_si256(); 2];
    for row in question {
        let [low, high]: [__m256i; 2] = cast(network.output[usize::from(row)].0);
        reader = [_mm256_adds_epi16(reader[0], low), _mm256_adds_epi16(reader[1], high)];
    }
    let [low, high]: [__m256i; 2] = cast(activations.narrow.0);
    let lanes: [i32; 8] =
        cast(_mm256_add_epi32(_mm256_madd_epi16(reader[0], low), _mm256_madd_epi16(reader[1], high)));
    lanes.into_iter().fold(0, i32::wrapping_add)
}
