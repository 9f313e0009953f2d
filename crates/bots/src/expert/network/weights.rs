//! A network's weights as real numbers, and their file format.

use super::layers::{NARROW, Network, ONE, Row, Shape, WIDE};

pub struct Weights {
    pub input: Vec<Row<f32, WIDE>>,
    /// A row for each narrow unit.
    pub hidden: Vec<Row<f32, WIDE>>,
    pub output: Vec<Row<f32, NARROW>>,
}

impl Weights {
    pub fn zeroed(Shape { inputs, outputs }: Shape) -> Weights {
        Weights {
            input: vec![Row([0.0; WIDE]); inputs],
            hidden: vec![Row([0.0; WIDE]); NARROW],
            output: vec![Row([0.0; NARROW]); outputs],
        }
    }

    pub fn rows(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let wide = self.input.iter_mut().chain(&mut self.hidden).map(|row| &mut row.0[..]);
        wide.chain(self.output.iter_mut().map(|row| &mut row.0[..]))
    }

    /// Each row is a little-endian `f32` step, then each weight as a signed byte of such steps.
    pub fn into_bytes(mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for row in self.rows() {
            let step = row.iter().fold(0f32, |most, weight| most.max(weight.abs())) / f32::from(i8::MAX);
            bytes.extend(step.to_le_bytes());
            bytes.extend(row.iter().map(|weight| ((weight / step).round() as i8).cast_unsigned()));
        }
        bytes
    }

    /// Takes one network's weights off the front of `bytes`.
    pub fn read(shape: Shape, bytes: &mut &[u8]) -> Option<Weights> {
        let mut weights = Weights::zeroed(shape);
        for row in weights.rows() {
            let step = f32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?);
            let stored = bytes.split_off(..row.len())?;
            for (weight, byte) in row.iter_mut().zip(stored) {
                *weight = f32::from(byte.cast_signed()) * step;
            }
        }
        Some(weights)
    }

    pub fn network(&self) -> Network {
        let pair =
            |pair: usize| Row(std::array::from_fn(|at| fixed(self.hidden[at / 2].0[pair * 2 + at % 2])));
        Network {
            input: self.input.iter().map(|row| Row(row.0.map(fixed))).collect(),
            hidden: Box::new(std::array::from_fn(pair)),
            output: self.output.iter().map(|row| Row(row.0.map(fixed))).collect(),
        }
    }
}

/// Adding 1.5 × 2²³ leaves the nearest whole number in a float's low bits, and unlike a cast it vectorises.
fn fixed(weight: f32) -> i16 {
    ((weight * ONE).clamp(-32767.0, 32767.0) + 12_582_912.0).to_bits() as i16
}
