use alkort_bots::BotError;
use alkort_rules::IllegalMove;
use alkort_table::Refusal;
use serde::Serialize;

/// Why a call about a set of deals is refused.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Fault {
    #[error("the end of the link is missing")]
    ChallengeCut,
    #[error("the link has been altered")]
    ChallengeAltered,
    #[error("the link or the saved deals come from a newer version")]
    DealsNewer,
    #[error("the saved deals are damaged")]
    DealsDamaged,
    #[error("there are no such deals")]
    DealsUnknown,
    #[error("the five hands must be played first")]
    DealsUnfinished,
    /// The host fetches that network and calls again.
    #[error("the {name} network is not loaded")]
    NetworkMissing { name: &'static str },
    #[error("a bot could not move")]
    Internal,
    #[error(transparent)]
    #[serde(untagged)]
    Illegal(#[from] IllegalMove),
}

impl From<BotError> for Fault {
    fn from(error: BotError) -> Fault {
        match error {
            BotError::NetworkMissing { name } => Fault::NetworkMissing { name },
            _ => Fault::Internal,
        }
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        Refusal::of_rules(fault)
    }
}
