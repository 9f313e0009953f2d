//! What a network is made of.

/// The number of units in the first hidden layer, and in the second.
pub const WIDE: usize = 128;
pub const NARROW: usize = 32;
/// Weights and activations have this many bits after the binary point.
pub const FRACTION_BITS: i32 = 9;
pub const ONE: f32 = (1 << FRACTION_BITS) as f32;

#[derive(Debug, Clone, Copy, PartialEq)]
#[repr(align(64))]
pub struct Row<T, const N: usize>(pub [T; N]);

/// How many rows a network has for its inputs and for its questions.
#[derive(Clone, Copy)]
pub struct Shape {
    pub inputs: usize,
    pub outputs: usize,
}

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

/// The rows that describe one feature: a row for each `kind` of it and each `value` that it can have.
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

/// The levels of the hidden units for one set of inputs.
#[derive(Debug, PartialEq)]
pub struct Activations {
    pub wide: Row<i16, WIDE>,
    pub narrow: Row<i16, NARROW>,
}
