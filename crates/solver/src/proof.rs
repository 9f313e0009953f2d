use crate::row::RowSet;

/// The answer to whether the attackers can force their tricks, and how widely it holds.
#[derive(Debug, Clone, Copy)]
pub struct Proof {
    pub attackers_succeed: bool,
    /// How many of the strongest cards the answer depends on, besides the number of sevens in each hand.
    /// The cards below won no trick in the search, so the answer holds however they lie.
    pub depth: u32,
    /// Whether it also holds if the side that fails has [lower cards](crate::lowering) in place of its own.
    pub holds_if_lowered: bool,
    /// The cards that win the current trick somewhere in the proof.
    pub winners: RowSet,
}

impl Proof {
    /// An answer that comes of counting tricks, to which lower cards can make no difference.
    #[inline]
    pub fn by_counting(attackers_succeed: bool, depth: u32) -> Proof {
        Proof { attackers_succeed, depth, holds_if_lowered: true, winners: RowSet::EMPTY }
    }

    /// The proof that rests on both this and `other`, which has the same answer.
    #[inline]
    pub fn and(self, other: Proof) -> Proof {
        Proof {
            depth: self.depth.max(other.depth),
            holds_if_lowered: self.holds_if_lowered && other.holds_if_lowered,
            winners: self.winners | other.winners,
            ..self
        }
    }

    /// The same answer, for the cards as they are.
    #[inline]
    pub fn only_as_dealt(self) -> Proof {
        Proof { holds_if_lowered: false, ..self }
    }
}
