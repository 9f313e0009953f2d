//! Backpropagation and Adam for a network's [`Weights`].

use alkort_bots::expert::model::Random;
use alkort_bots::expert::network::{Activations, Inputs, NARROW, ONE, Question, Row, Shape, WIDE, Weights};
use multiversion::multiversion;
use rand::RngExt;

const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.998;
const WEIGHT_DECAY: f32 = 0.005;

pub struct Optimiser {
    pub weights: Weights,
    gradient: Weights,
    mean: Weights,
    square: Weights,
    steps: i32,
}

impl Optimiser {
    pub fn new(shape: Shape, random: &mut Random) -> Optimiser {
        let mut weights = Weights::zeroed(shape);
        for (layer, spread) in [(&mut weights.input, 0.08), (&mut weights.hidden, 0.18)] {
            layer.iter_mut().for_each(|row| row.0.fill_with(|| random.random_range(-spread..spread)));
        }
        Optimiser::starting_from(weights)
    }

    /// Goes on from weights that are already trained.
    pub fn starting_from(weights: Weights) -> Optimiser {
        let zeroed = || Weights::zeroed(Shape { inputs: weights.input.len(), outputs: weights.output.len() });
        Optimiser { gradient: zeroed(), mean: zeroed(), square: zeroed(), steps: 0, weights }
    }

    /// Notes that each question's answer should rise by the amount beside it.
    #[inline(always)]
    pub fn add_gradients(
        &mut self,
        inputs: &Inputs,
        activations: &Activations,
        gradients: &[(Question, f32)],
    ) {
        let (wide, narrow) = (levels(&activations.wide), levels(&activations.narrow));
        let mut narrow_gradient = Row([0.0; NARROW]);
        for &(question, gradient) in gradients {
            for row in question.map(usize::from) {
                add_scaled(&mut narrow_gradient, &self.weights.output[row], gradient);
                add_scaled(&mut self.gradient.output[row], &narrow, gradient);
            }
        }
        let mut wide_gradient = Row([0.0; WIDE]);
        for unit in (0..NARROW).filter(|&unit| activations.narrow.0[unit] > 0) {
            add_scaled(&mut wide_gradient, &self.weights.hidden[unit], narrow_gradient.0[unit]);
            add_scaled(&mut self.gradient.hidden[unit], &wide, narrow_gradient.0[unit]);
        }
        for (gradient, &level) in wide_gradient.0.iter_mut().zip(&wide.0) {
            *gradient = if level > 0.0 { *gradient } else { 0.0 };
        }
        for row in inputs.iter() {
            add_scaled(&mut self.gradient.input[row], &wide_gradient, 1.0);
        }
    }

    /// Applies and forgets what was noted.
    pub fn step(&mut self, rate: f32) {
        self.steps += 1;
        let rate = rate * (1.0 - SQUARE_MEMORY.powi(self.steps)).sqrt();
        let moments = self.mean.rows().zip(self.square.rows());
        for ((weights, gradient), (mean, square)) in
            self.weights.rows().zip(self.gradient.rows()).zip(moments)
        {
            step_row(weights, gradient, mean, square, rate);
        }
    }
}

#[inline(always)]
fn levels<const N: usize>(row: &Row<i16, N>) -> Row<f32, N> {
    Row(std::array::from_fn(|unit| f32::from(row.0[unit]) / ONE))
}

// Once inlined, this is vectorised badly.
#[multiversion(targets("x86_64+avx2"))]
#[inline(never)]
fn add_scaled<const N: usize>(sum: &mut Row<f32, N>, terms: &Row<f32, N>, scale: f32) {
    for (sum, term) in sum.0.iter_mut().zip(&terms.0) {
        *sum += term * scale;
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn step_row(weights: &mut [f32], gradient: &mut [f32], mean: &mut [f32], square: &mut [f32], rate: f32) {
    // Numbers left to fade for ever become subnormal, and those are very slow.
    let flush = |value: f32| if value.abs() < 1e-15 { 0.0 } else { value };
    for (((weight, gradient), mean), square) in weights.iter_mut().zip(gradient).zip(mean).zip(square) {
        *mean = flush(MEAN_MEMORY * *mean + (1.0 - MEAN_MEMORY) * *gradient);
        *square = flush(SQUARE_MEMORY * *square + (1.0 - SQUARE_MEMORY) * *gradient * *gradient);
        *weight += rate * (*mean / (square.sqrt() + 1e-3) - WEIGHT_DECAY * *weight);
        *gradient = 0.0;
    }
}
