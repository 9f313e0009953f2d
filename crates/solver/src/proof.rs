/// The answer to whether the attackers can force their tricks, and how widely it holds.
#[derive(Debug, Clone, Copy)]
pub struct Proof {
    pub attackers_succeed: bool,
    /// How many of the strongest cards the answer depends on, besides the number of sevens in each hand.
    /// The cards below won no trick in the search, so the answer holds however they lie.
    pub depth: u32,
    /// Whether it also holds if the side that fails swaps any of its cards, sevens aside, for ones below all
    /// that it holds. One might expect so, but a high card can be a burden when it must overtake partner's.
    pub holds_if_lowered: bool,
}

impl Proof {
    /// An answer that comes of counting tricks, to which lower cards can make no difference.
    #[inline]
    pub fn by_counting(attackers_succeed: bool, depth: u32) -> Proof {
        Proof { attackers_succeed, depth, holds_if_lowered: true }
    }
}
