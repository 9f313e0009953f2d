//! A small network with sparse inputs and sparse outputs.
//!
//! It runs on 16-bit integers, which is quick and gives the same answers on every processor.

#[cfg(target_arch = "x86_64")]
use super::avx2;

pub const WIDE: usize = 128;
pub const NARROW: usize = 32;
/// Weights and activations have this many bits after the binary point.
pub const FRACTION_BITS: i32 = 9;
pub const ONE: f32 = (1 << FRACTION_BITS) as f32;

#[derive(Debug, Clone, Copy, PartialEq)]
#[repr(align(64))]
pub struct Row<T, const N: usize>(pub [T; N]);

/// The rows of the first layer that are switched on.
pub struct Inputs {
    rows: [u16; 80],
    len: usize,
}

/// An output is the sum of a few rows, each of which says one thing about what is asked.
pub type Question = [u16; 4];

impl Inputs {
    pub const NONE: Inputs = Inputs { rows: [0; 80], len: 0 };

    #[inline(always)]
    pub fn push(&mut self, row: u16) {
        self.rows[self.len] = row;
        self.len += 1;
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.rows[..self.len].iter().map(|&row| row.into())
    }
}

/// A run of rows, one for each pair of two small numbers.
#[derive(Clone, Copy)]
pub struct Block {
    start: usize,
    kinds: usize,
    values: usize,
}

impl Block {
    pub const fn first(kinds: usize, values: usize) -> Block {
        Block { start: 0, kinds, values }
    }

    pub const fn then(self, kinds: usize, values: usize) -> Block {
        Block { start: self.end(), kinds, values }
    }

    pub const fn end(self) -> usize {
        self.start + self.kinds * self.values
    }

    /// Numbers past the end share the last row.
    #[inline(always)]
    pub fn at(self, kind: usize, value: usize) -> u16 {
        (self.start + kind.min(self.kinds - 1) * self.values + value.min(self.values - 1)) as u16
    }
}

#[derive(Clone)]
pub struct Network {
    pub input: Vec<Row<i16, WIDE>>,
    /// For each pair of wide units, their two weights to each narrow unit.
    pub hidden: Box<[Row<i16, { 2 * NARROW }>; WIDE / 2]>,
    pub output: Vec<Row<i16, NARROW>>,
}

#[derive(Debug, PartialEq)]
pub struct Activations {
    pub wide: Row<i16, WIDE>,
    pub narrow: Row<i16, NARROW>,
}

#[allow(unsafe_code)]
impl Network {
    #[inline(always)]
    pub fn activate(&self, inputs: &Inputs) -> Activations {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2.
            return unsafe { avx2::activate(self, inputs) };
        }
        self.activate_portably(inputs)
    }

    #[inline(always)]
    pub fn answer(&self, activations: &Activations, question: Question) -> f32 {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2.
            return unsafe { avx2::answer(self, activations, question) } as f32 / (ONE * ONE);
        }
        self.answer_portably(activations, question) as f32 / (ONE * ONE)
    }
}

impl Network {
    pub fn activate_portably(&self, inputs: &Inputs) -> Activations {
        let wide = sum_of_rows(&self.input, inputs.iter()).map(|level| level.max(0));
        let mut sums = [0i32; NARROW];
        for (levels, weights) in wide.as_chunks::<2>().0.iter().zip(self.hidden.iter()) {
            for (sum, weights) in sums.iter_mut().zip(weights.0.as_chunks::<2>().0) {
                *sum = sum.wrapping_add(dot(levels, weights));
            }
        }
        let narrow = sums.map(|sum| (sum >> FRACTION_BITS).clamp(0, i16::MAX.into()) as i16);
        Activations { wide: Row(wide), narrow: Row(narrow) }
    }

    pub fn answer_portably(&self, activations: &Activations, question: Question) -> i32 {
        dot(&sum_of_rows(&self.output, question.into_iter().map(usize::from)), &activations.narrow.0)
    }
}

fn sum_of_rows<const N: usize>(layer: &[Row<i16, N>], rows: impl Iterator<Item = usize>) -> [i16; N] {
    rows.fold([0; N], |sum, row| std::array::from_fn(|unit| sum[unit].saturating_add(layer[row].0[unit])))
}

fn dot<const N: usize>(left: &[i16; N], right: &[i16; N]) -> i32 {
    left.iter()
        .zip(right)
        .fold(0, |sum, (&left, &right)| sum.wrapping_add(i32::from(left) * i32::from(right)))
}

/// Close to `e^x` for `x <= 0`, and unlike `f32::exp` the same on every platform.
#[inline(always)]
pub fn decay(x: f32) -> f32 {
    let mut power = 1.0 + x.max(-20.0) / 256.0;
    for _ in 0..8 {
        power *= power;
    }
    power
}
