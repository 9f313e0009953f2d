//! Keeping an evening and its tables in step. A duty follows from how the logs stand and from nothing else,
//! so none is lost in a crash, and it does no harm if two hosts carry out the same one.

use alkort_table::{EveningOrder, EveningPlace, Millis, Occupant, Player, Refusal, Table, TableStart};

use crate::change::{Change, GuestId, RoundPhase};
use crate::evening::Evening;
use crate::result::WrittenHands;
use crate::round::{Round, RoundTable};
use crate::update::Update;

pub enum Duty {
    /// Make the table.
    Open(Box<TableStart>),
    Order(EveningOrder),
    RoundNews(RoundNews),
}

/// News of a round, for the evening's log.
#[derive(Debug, Clone)]
pub struct RoundNews {
    round: usize,
    change: Change,
}

impl RoundNews {
    /// `None` if the evening knows it already.
    pub fn update(&self, evening: &Evening, now: Millis) -> Result<Option<Update>, Refusal> {
        let is_news = self.round == evening.rounds.len()
            && evening.round_in_play().is_some_and(|in_play| match self.change {
                Change::Scored { table, .. } => in_play.tables[table - 1].result.is_none(),
                Change::PhaseReached { phase } => in_play.phase < phase,
                _ => false,
            });
        is_news.then(|| Update::new(evening, vec![self.change.clone()], now)).transpose()
    }
}

/// The next thing to do for one of [`Evening::tables_in_play`]. `table` is `None` if it cannot be found.
pub fn table_duty(evening: &Evening, number: usize, table: Option<&Table>) -> Option<Duty> {
    let round = evening.round_in_play()?;
    let (planned, is_ending) = (round.tables.get(number.checked_sub(1)?)?, round.phase == RoundPhase::Ending);
    let scored = |written| {
        let round = evening.rounds.len();
        let change = Change::Scored { round, table: number, written, settled: false };
        Duty::RoundNews(RoundNews { round, change })
    };
    if planned.result.is_some() {
        let may_reveal = table?.is_sealed() && round.tables.iter().all(|each| each.result.is_some());
        return may_reveal.then_some(Duty::Order(EveningOrder::Reveal));
    }
    match table {
        None if is_ending => Some(scored(WrittenHands::default())),
        None => Some(Duty::Open(Box::new(start(evening, round, number)))),
        Some(table) if table.is_over() => Some(scored(WrittenHands::of(&table.played))),
        Some(_) if is_ending => Some(Duty::Order(EveningOrder::Close)),
        Some(table) => change_of_seat(evening, planned, table).map(Duty::Order),
    }
}

/// The news to store once no table has a duty.
pub fn round_duty(evening: &Evening) -> Option<RoundNews> {
    let round = evening.round_in_play()?;
    let is_ending = round.phase == RoundPhase::Ending;
    let is_done =
        |table: &RoundTable| table.is_finished(evening.plan.hands) || (is_ending && table.has_real_cards());
    let phase = match round.phase {
        RoundPhase::Seating => RoundPhase::Playing,
        _ if round.tables.iter().all(is_done) => RoundPhase::Over,
        _ => return None,
    };
    Some(RoundNews { round: evening.rounds.len(), change: Change::PhaseReached { phase } })
}

/// Nobody, if the seat is a bot's or its guest has left.
fn player_for(evening: &Evening, guest: Option<GuestId>) -> Option<Player> {
    let guest = Some(&evening.guests[guest?]).filter(|guest| guest.is_present)?;
    Some(Player { name: guest.name.clone(), key: guest.key.clone()?, bot: false })
}

fn start(evening: &Evening, round: &Round, number: usize) -> TableStart {
    let plan = &evening.plan;
    let occupant =
        |guest| player_for(evening, guest).map_or(Occupant::Bot { level: plan.level }, Occupant::human);
    let seats = evening.seats(&round.tables[number - 1]).map(|(seat, guest)| (seat, occupant(guest)));
    let place = EveningPlace {
        evening: evening.id.clone(),
        round: evening.rounds.len(),
        table: number,
        hands: plan.hands,
        shared_deals: round.shared_deals.clone(),
    };
    TableStart { evening_place: Some(Box::new(place)), ..TableStart::new(plan.rules, seats.collect()) }
}

/// For a guest who has left, come back or moved to another device.
fn change_of_seat(evening: &Evening, planned: &RoundTable, table: &Table) -> Option<EveningOrder> {
    evening.seats(planned).find_map(|(seat, guest)| {
        let player = player_for(evening, guest);
        let differs =
            table.player_at(seat).map(|sitting| &sitting.key) != player.as_ref().map(|due| &due.key);
        differs.then_some(EveningOrder::Seat { seat, player })
    })
}
