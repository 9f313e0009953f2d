//! Getting a seat: by taking it, or by applying to those who are at the table.

use alkort_rules::{BySeat, Seat};

use crate::change::{Change, Occupant, Player, Switch};
use crate::key::Key;
use crate::names::told_apart;
use crate::presence::Attendance;
use crate::refusal::{Refusal, RefusalCode};
use crate::rematch::require_latest;
use crate::seating::{require_seat, seat_taken};
use crate::table::Table;

fn require_welcome(table: &Table, key: &Key) -> Result<(), Refusal> {
    if table.practice {
        Err(RefusalCode::PracticeTable.because("a practice table is for one person"))
    } else if table.room.kept_out.contains(key) {
        Err(Refusal::kept_out())
    } else {
        require_latest(table)
    }
}

/// A bot's seat is taken only by naming it, unless the table is listed. Someone who has a seat already
/// keeps it, so a request whose answer was lost can be sent again.
pub fn join(table: &Table, player: &Player, seat: Option<Seat>) -> Result<Vec<Change>, Refusal> {
    if table.seat_of(&player.key).is_ok() {
        return Ok(Vec::new());
    }
    require_welcome(table, &player.key)?;
    if table.is_on(Switch::Approval) {
        return Err(RefusalCode::ApprovalNeeded.because("the host lets newcomers in; apply for a seat"));
    }
    let offered =
        if table.is_on(Switch::Listed) { table.free_seats().next() } else { table.open_seats().next() };
    let seat = seat.or(offered).ok_or_else(|| {
        RefusalCode::TableFull.because("no seat is open; a bot's seat can be had by naming it")
    })?;
    require_seat(table, seat)?;
    if table.player_at(seat).is_some() {
        return Err(seat_taken(seat));
    }
    Ok(vec![sit_down(table, player, seat)])
}

/// During play the seat is his only from the next deal, so that nobody sees two seats' cards of one hand.
fn sit_down(table: &Table, player: &Player, seat: Seat) -> Change {
    let others: Vec<&str> = table.players().map(|(_, other)| other.name.as_str()).collect();
    let player = Player { name: told_apart(&player.name, &others), ..player.clone() };
    if table.is_started() {
        Change::Waiting { seat, player }
    } else {
        Change::Seated { seat, occupant: Occupant::human(player) }
    }
}

/// To apply for a person's seat is to claim to be that person. A seat has one application, the newest.
pub fn apply(table: &Table, player: &Player, seat: Seat) -> Result<Vec<Change>, Refusal> {
    require_seat(table, seat)?;
    let is_repeat = table.applications().any(|(asked, known)| asked == seat && known.player == *player);
    if is_repeat || table.seat_of(&player.key).is_ok() {
        return Ok(Vec::new());
    }
    require_welcome(table, &player.key)?;
    if table.player_at(seat).is_none() && !table.is_on(Switch::Approval) {
        return Ok(vec![sit_down(table, player, seat)]);
    }
    Ok(vec![Change::Applied { seat, player: player.clone() }])
}

/// Whether the player in `judge` may answer an application for `seat`. A person's seat is his own to give
/// while he is there, and else anyone's. Other seats are the host's in the same way. At a listed table
/// the others are strangers, so only the host gives away the seat of someone who is not there.
pub fn may_answer(table: &Table, attendance: BySeat<Attendance>, judge: Seat, seat: Seat) -> bool {
    let is_claim = table.player_at(seat).is_some();
    let keeper = if is_claim { Some(seat) } else { table.host_seat() };
    let may_deputise = !is_claim || !table.is_on(Switch::Listed) || table.host_seat() == Some(judge);
    keeper.is_none_or(|keeper| keeper == judge || (may_deputise && !attendance[keeper].present))
}

/// An application that has been answered or replaced is left alone.
pub fn answer(
    table: &Table,
    key: &Key,
    attendance: BySeat<Attendance>,
    number: u64,
    grant: bool,
) -> Result<Vec<Change>, Refusal> {
    let judge = table.seat_of(key)?;
    require_latest(table)?;
    let Some((seat, application)) = table.applications().find(|(_, each)| each.number == number) else {
        return Ok(Vec::new());
    };
    let is_claim = table.player_at(seat).is_some();
    if !may_answer(table, attendance, judge, seat) {
        return Err(if is_claim && !attendance[seat].present {
            RefusalCode::NotHost.because("at a listed table only the host gives a seat back")
        } else if is_claim {
            RefusalCode::NotAway.because(format!("{seat:#} is still here")).with("seat", seat)
        } else {
            RefusalCode::NotHost.because("the host is here, and lets newcomers in")
        });
    }
    Ok(vec![match (grant, is_claim) {
        (false, _) => Change::Declined { seat },
        (true, true) => Change::GivenBack { seat, key: application.player.key.clone() },
        (true, false) => sit_down(table, &application.player, seat),
    }])
}
