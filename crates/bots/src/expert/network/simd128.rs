//! [`Network`]'s arithmetic for WebAssembly with SIMD, bit for bit the same as the portable version.

use std::arch::wasm32::*;

use bytemuck::{cast, cast_mut, cast_ref};

use super::layers::{Activations, FRACTION_BITS, Inputs, NARROW, Network, Question, Row, WIDE};

const ZERO: v128 = i32x4(0, 0, 0, 0);
/// Half of the wide layer, which is as much as a processor can keep in its registers.
type Half = [v128; WIDE / 16];

#[inline]
pub fn activate(network: &Network, inputs: &Inputs) -> Activations {
    let mut wide = Row([0; WIDE]);
    for (half, levels) in cast_mut::<_, [Half; 2]>(&mut wide.0).iter_mut().enumerate() {
        let mut sums: Half = [ZERO; _];
        for row in inputs.iter() {
            let weights = &cast_ref::<_, [Half; 2]>(&network.input[row].0)[half];
            for (sum, &weights) in sums.iter_mut().zip(weights) {
                *sum = i16x8_add_sat(*sum, weights);
            }
        }
        *levels = sums.map(|sum| i16x8_max(sum, ZERO));
    }

    let pairs: &[i32; WIDE / 2] = cast_ref(&wide.0);
    let mut firing = nonzero(cast_ref(pairs));
    let mut sums = [ZERO; NARROW / 4];
    // A pair of wide units that are both at zero adds nothing, so it is skipped.
    while firing != 0 {
        let pair = firing.trailing_zeros() as usize;
        firing &= firing - 1;
        let weights: &[v128; NARROW / 4] = cast_ref(&network.hidden[pair].0);
        for (sum, &weights) in sums.iter_mut().zip(weights) {
            *sum = i32x4_add(*sum, i32x4_dot_i16x8(i32x4_splat(pairs[pair]), weights));
        }
    }
    let scaled = |part: usize| i32x4_shr(sums[part], FRACTION_BITS as u32);
    let narrow: [v128; NARROW / 8] = std::array::from_fn(|part| {
        i16x8_max(i16x8_narrow_i32x4(scaled(2 * part), scaled(2 * part + 1)), ZERO)
    });
    Activations { wide, narrow: Row(cast(narrow)) }
}

/// A one bit for each pair of wide units that are not both zero.
#[inline]
fn nonzero(pairs: &[v128; WIDE / 8]) -> u64 {
    let mut bits = 0;
    for (index, &[first, second, third, fourth]) in pairs.as_chunks::<4>().0.iter().enumerate() {
        // Narrowing saturates, so a positive number stays positive.
        let bytes = i8x16_narrow_i16x8(i16x8_narrow_i32x4(first, second), i16x8_narrow_i32x4(third, fourth));
        bits |= u64::from(i8x16_bitmask(i8x16_gt(bytes, ZERO))) << (16 * index);
    }
    bits
}

#[inline]
pub fn answer(network: &Network, activations: &Activations, question: Question) -> i32 {
    let mut weights = [ZERO; NARROW / 8];
    for row in question {
        let row: &[v128; NARROW / 8] = cast_ref(&network.output[usize::from(row)].0);
        for (sum, &term) in weights.iter_mut().zip(row) {
            *sum = i16x8_add_sat(*sum, term);
        }
    }
    let levels: &[v128; NARROW / 8] = cast_ref(&activations.narrow.0);
    let products = weights.iter().zip(levels).map(|(&weights, &levels)| i32x4_dot_i16x8(weights, levels));
    let lanes: [i32; 4] = cast(products.fold(ZERO, |sum, product| i32x4_add(sum, product)));
    lanes.into_iter().fold(0, i32::wrapping_add)
}
