//! A card evening that its organiser keeps on her own device. All its tables have real cards, so it is one log.
//! Nothing stays in memory: each call brings the log.

use alkort_evening::{Consequence, Context, Evening, Request, Update, decide, round_duty};
use alkort_table::{Entry, Key, Refusal, RefusalCode};

use crate::host_inputs::HostInputs;

pub(crate) fn damaged() -> Refusal {
    RefusalCode::Internal.because("this evening's log is damaged").with("damaged", true)
}

/// The evening as far as it can be read, and whether that is all of it.
pub(crate) fn replayed(id: &str, log: &[Entry]) -> (Option<Evening>, bool) {
    let mut evening = None;
    let is_whole = log.iter().all(|entry| Evening::replay(id, &mut evening, entry).is_ok());
    (evening, is_whole)
}

pub(crate) fn whole(id: &str, log: &[Entry]) -> Result<Evening, Refusal> {
    let (evening, is_whole) = replayed(id, log);
    evening.filter(|_| is_whole).ok_or_else(damaged)
}

/// What follows from a request goes into the same entry, so a closed tab leaves no duty undone.
pub(crate) fn decide_alone(
    evening: &Evening,
    request: &Request,
    asker: &Key,
    &HostInputs { now, deal_key, .. }: &HostInputs<'_>,
) -> Result<Option<Entry>, Refusal> {
    let context = Context { asker, now, new_id: &String::new, new_secret: &|| deal_key };
    let Consequence::Store(update) = decide(evening, request, &context)? else { return Ok(None) };
    let mut update = *update;
    while let Some(news) = round_duty(&update.evening) {
        let Some(next) = news.update(&update.evening, now)? else { break };
        update = update.followed_by(next);
    }
    entry_to_store(update).map(Some)
}

pub(crate) fn entry_to_store(Update { entry, evening }: Update) -> Result<Entry, Refusal> {
    if evening.has_only_real_cards() {
        return Ok(entry);
    }
    Err(RefusalCode::BadPlan
        .because("with no server, all tables have real cards")
        .with("setting", "real_tables"))
}
