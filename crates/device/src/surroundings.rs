use alkort_bots::BotError;
use alkort_rules::Shuffler;
use alkort_table::{Code, Millis, Refusal, RefusalCode};

/// What the engine cannot find out for itself. The page supplies it afresh for each call.
pub struct Surroundings<'a> {
    pub now: Millis,
    /// Decides the cards of any hand that the call deals.
    pub deal_key: [u8; 32],
    /// Separate from `deal_key`, so that a bot's choices say nothing of the cards.
    pub bot_seed: u64,
    /// Told how much of a long call is done, from 0 to 1.
    pub report_progress: &'a dyn Fn(f64),
}

impl Surroundings<'_> {
    pub(crate) fn deals(&self) -> impl Fn() -> Shuffler + Sync + use<> {
        let key = self.deal_key;
        move || Shuffler::from_key(key)
    }
}

/// The page answers `network-missing` by fetching that network and calling again.
pub(crate) fn refusal_of(error: BotError) -> Refusal {
    let refusal = RefusalCode::Internal.because(error);
    match error {
        BotError::NetworkMissing { name } => {
            Refusal { code: Code::Rules("network-missing".to_owned()), ..refusal }.with("name", name)
        }
        _ => refusal,
    }
}
