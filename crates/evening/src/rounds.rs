//! Starting, ending and scoring rounds.

use alkort_table::{DealKey, Key, Refusal, RefusalCode};

use crate::change::{Change, GuestId, Lineup, RoundPhase};
use crate::evening::Evening;
use crate::limits::MOST_ROUNDS;
use crate::plan::{Partners, require_within};
use crate::result::WrittenHands;
use crate::seating::seat_next_round;

pub fn replan(
    evening: &Evening,
    rounds: Option<usize>,
    real_tables: Option<usize>,
) -> Result<Vec<Change>, Refusal> {
    let plan = &evening.plan;
    let (rounds, real_tables) = (rounds.unwrap_or(plan.rounds), real_tables.unwrap_or(plan.real_tables));
    require_within("rounds", rounds, evening.rounds.len().max(1), MOST_ROUNDS)?;
    let is_same = (rounds, real_tables) == (plan.rounds, plan.real_tables);
    Ok(if is_same { Vec::new() } else { vec![Change::Replanned { rounds, real_tables }] })
}

fn wrong_round(evening: &Evening) -> Refusal {
    let state =
        if evening.round_in_play().is_some() { "is being played" } else { "was the last to be played" };
    RefusalCode::WrongRound.because(format!("round {} {state}", evening.rounds.len()))
}

/// The tables' ids are in the entry, so however often the tables are then made, each exists once.
pub fn start(
    evening: &Evening,
    round: usize,
    new_id: &dyn Fn() -> String,
    new_secret: &dyn Fn() -> [u8; 32],
) -> Result<Vec<Change>, Refusal> {
    if (1..=evening.rounds.len()).contains(&round) {
        return Ok(Vec::new());
    }
    if round != evening.rounds.len() + 1 || evening.round_in_play().is_some() {
        return Err(wrong_round(evening));
    }
    if evening.is_over() {
        return Err(RefusalCode::EveningOver.because("the last round has been played"));
    }
    let mut changes = pair_newcomers(evening);
    let mut paired = evening.clone();
    changes.iter().try_for_each(|change| paired.apply(change.clone()))?;

    let seating = seat_next_round(&paired);
    if seating.tables.is_empty() {
        let reason = "a round needs a full table with real cards, or a guest who may play on a phone";
        return Err(RefusalCode::TooFewGuests.because(reason));
    }
    if evening.plan.same_cards && seating.tables.len() == 1 {
        let least = evening.plan.game().seats().len() + 1;
        let reason = format!("the same cards need a second table to compare with, and so {least} guests");
        return Err(RefusalCode::NeedsTwoTables.because(reason).with("least", least));
    }
    let lineup = |(index, seats)| Lineup { id: (index >= seating.real_tables).then(new_id), seats };
    changes.push(Change::RoundSeated {
        tables: seating.tables.into_iter().enumerate().map(lineup).collect(),
        resting: seating.resting,
        shared_deals: evening.plan.same_cards.then(|| DealKey(new_secret())),
    });
    Ok(changes)
}

/// Where partners stay together, those who have none yet are paired in the order of their arrival.
fn pair_newcomers(evening: &Evening) -> Vec<Change> {
    if evening.plan.partners != Partners::Stay {
        return Vec::new();
    }
    let alone = evening.present_guests().filter(|(_, guest)| guest.partner.is_none());
    let alone: Vec<GuestId> = alone.map(|(id, _)| id).collect();
    alone.chunks_exact(2).map(|two| Change::Paired { guest: two[0], partner: two[1] }).collect()
}

pub fn end(evening: &Evening, round: usize) -> Result<Vec<Change>, Refusal> {
    match round.checked_sub(1).and_then(|index| evening.rounds.get(index)) {
        None => Err(wrong_round(evening)),
        Some(round) if round.phase >= RoundPhase::Ending => Ok(Vec::new()),
        Some(_) => Ok(vec![Change::PhaseReached { phase: RoundPhase::Ending }]),
    }
}

/// The organiser may write any result, but that of a table on phones only once it has stopped. Those at a
/// table with real cards may write their own, until the next round starts, the evening is over or she has
/// corrected it after the round.
pub fn require_may_score(
    evening: &Evening,
    asker: &Key,
    (round, number): (usize, usize),
) -> Result<(), Refusal> {
    let table = evening.table(round, number)?;
    let sits_there = evening.guest_with(asker).is_some_and(|guest| table.seats_guest(guest));
    let is_settled = table.result.as_ref().is_some_and(|result| result.is_settled);
    let is_open = round == evening.rounds.len() && !evening.is_over() && !is_settled;
    if !(table.has_real_cards() && sits_there && is_open) {
        evening.require_organiser(asker)?;
    }
    if !table.has_real_cards() && table.result.is_none() {
        return Err(RefusalCode::MatchNotOver.because("that table is still playing; end the round first"));
    }
    Ok(())
}

pub fn score(
    evening: &Evening,
    asker: &Key,
    (round, table): (usize, usize),
    revision: u64,
    written: WrittenHands,
) -> Result<Vec<Change>, Refusal> {
    require_may_score(evening, asker, (round, table))?;
    let known = evening.table(round, table)?.result.as_ref();
    if known.is_some_and(|known| known.written == written) {
        return Ok(Vec::new());
    }
    if revision != known.map_or(0, |known| known.revision) {
        return Err(RefusalCode::StaleResult.because("someone else has just changed this result; look again"));
    }
    let settled = evening.is_organiser(asker) && evening.rounds[round - 1].phase >= RoundPhase::Ending;
    Ok(vec![Change::Scored { round, table, written, settled }])
}
