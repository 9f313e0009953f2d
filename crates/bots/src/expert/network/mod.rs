//! A small neural network with sparse inputs and sparse outputs.
//!
//! ```text
//! inputs that are on ──► 128 wide units ──► 32 narrow units ──► one number for each `Question`
//! ```
//!
//! It runs on 16-bit integers, so the portable code and the two SIMD kernels give the same bits.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod layers;
pub mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
mod weights;

pub use layers::{Activations, Block, Inputs, NARROW, Network, ONE, Question, Row, Shape, WIDE};
pub use weights::Weights;

// A WebAssembly module cannot test for SIMD as it runs, so there it is chosen when building.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
use portable as built_in;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use simd128 as built_in;

#[allow(unsafe_code)]
impl Network {
    /// Runs both hidden layers.
    #[inline(always)]
    pub fn activate(&self, inputs: &Inputs) -> Activations {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2.
            return unsafe { avx2::activate(self, inputs) };
        }
        built_in::activate(self, inputs)
    }

    /// Reads one output.
    #[inline(always)]
    pub fn answer(&self, activations: &Activations, question: Question) -> f32 {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2.
            return unsafe { avx2::answer(self, activations, question) } as f32 / (ONE * ONE);
        }
        built_in::answer(self, activations, question) as f32 / (ONE * ONE)
    }
}

/// Close to `e^x` for `x <= 0`, and unlike `f32::exp` the same on every platform.
#[inline(always)]
pub fn exp_of_negative(x: f32) -> f32 {
    // (1 + x/256)^256, by squaring eight times.
    let mut power = 1.0 + larger(x, -20.0) / 256.0;
    for _ in 0..8 {
        power *= power;
    }
    power
}

/// `f32::max` without its care for NaN, which in WebAssembly costs a function call.
#[inline(always)]
pub fn larger(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}
