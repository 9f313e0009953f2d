/// How much a searching bot thinks. It is counted in work and not in time, so that play repeats.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Effort {
    #[default]
    Default,
    /// That share of the default work.
    Percent(u8),
}
