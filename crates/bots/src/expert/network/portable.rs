//! [`Network`]'s arithmetic in plain Rust. The SIMD kernels must give the same bits.

#![cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), allow(dead_code))]

use super::layers::{Activations, FRACTION_BITS, Inputs, NARROW, Network, Question, Row};

pub fn activate(network: &Network, inputs: &Inputs) -> Activations {
    let wide = sum_of_rows(&network.input, inputs.iter()).map(|level| level.max(0));
    let mut sums = [0i32; NARROW];
    for (levels, weights) in wide.as_chunks::<2>().0.iter().zip(network.hidden.iter()) {
        for (sum, weights) in sums.iter_mut().zip(weights.0.as_chunks::<2>().0) {
            *sum = sum.wrapping_add(dot(levels, weights));
        }
    }
    let narrow = sums.map(|sum| (sum >> FRACTION_BITS).clamp(0, i16::MAX.into()) as i16);
    Activations { wide: Row(wide), narrow: Row(narrow) }
}

pub fn answer(network: &Network, activations: &Activations, question: Question) -> i32 {
    dot(&sum_of_rows(&network.output, question.into_iter().map(usize::from)), &activations.narrow.0)
}

fn sum_of_rows<const N: usize>(layer: &[Row<i16, N>], rows: impl Iterator<Item = usize>) -> [i16; N] {
    rows.fold([0; N], |sum, row| std::array::from_fn(|unit| sum[unit].saturating_add(layer[row].0[unit])))
}

fn dot<const N: usize>(left: &[i16; N], right: &[i16; N]) -> i32 {
    left.iter()
        .zip(right)
        .fold(0, |sum, (&left, &right)| sum.wrapping_add(i32::from(left) * i32::from(right)))
}
