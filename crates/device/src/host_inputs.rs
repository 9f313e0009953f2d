use alkort_bots::BotError;
use alkort_rules::Shuffler;
use alkort_table::{Code, Millis, Refusal, RefusalCode};

/// What the engine cannot find out for itself. The page supplies it afresh for each call.
pub struct HostInputs<'a> {
    pub now: Millis,
    /// Decides the cards of any hand that the call deals.
    pub deal_key: [u8; 32],
    /// Separate from `deal_key`, so that a bot's choices say nothing of the cards.
    pub bot_seed: u64,
    /// Told how much of a long call is done, from 0 to 1.
    pub report_progress: &'a dyn Fn(f64),
}

impl HostInputs<'_> {
    pub(crate) fn deals(&self) -> impl Fn() -> Shuffler + Sync + use<> {
        let key = self.deal_key;
        move || Shuffler::from_key(key)
    }
}

/// The page answers `network-missing` by fetching that network and calling again.
pub(crate) fn refusal_of(error: BotError) -> Refusal {
    let refusal = RefusalCode::Internal.because(error);
    match error {
        BotError::NetworkMissing { name } => with_code("network-missing", refusal).with("name", name),
        _ => refusal,
    }
}

/// For a refusal that only a device gives, and so has no place among the server's codes.
pub(crate) fn with_code(code: &str, refusal: Refusal) -> Refusal {
    Refusal { code: Code::Rules(code.to_owned()), ..refusal }
}
