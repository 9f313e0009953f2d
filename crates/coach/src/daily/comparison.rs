//! Several players' lines through the same deals, side by side.

use alkort_rules::{Card, Record, Rules, Seat};
use alkort_table::{Setup, TrickScene};
use serde::Serialize;

use super::challenge::{Challenge, Player};
use super::deals::{Day, Deals};
use super::fault::Fault;
use super::line::{Line, SEAT, TABLE_LEVEL};
use super::play::Play;

#[derive(Debug, Serialize)]
pub struct Comparison {
    setup: Setup,
    seat: Seat,
    day: Option<Day>,
    /// The viewer first. Each has the hands that the viewer has finished.
    pub columns: Vec<Column>,
    /// Of the viewer's hands, for a review.
    records: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Column {
    /// `None` for `expert`.
    pub name: Option<String>,
    pub total: u32,
    pub hands: Vec<HandResult>,
    /// The link in which this player made a challenge, to which a result can be sent back.
    pub challenge: Option<String>,
    /// Whether today's bots would have played otherwise at this friend's table.
    pub bots_changed: bool,
}

#[derive(Debug, Serialize)]
pub struct HandResult {
    pub score: u32,
    /// The tricks of the player's side.
    taken: u32,
    won: Option<bool>,
    tricks: Vec<TrickScene>,
    /// `None` where every card is as in the viewer's line.
    pub parting: Option<Parting>,
}

/// The first card that really differs from the viewer's line. It is a bot's only if the bots have changed.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Parting {
    /// From 1.
    pub trick: usize,
    pub seat: Seat,
    pub viewers: Card,
    pub card: Card,
}

impl Comparison {
    /// The hands of `play` so far beside `expert`'s. The friends in `links` join once all five are finished.
    pub fn of_play(play: &Play, name: &str, links: &[String]) -> Result<Comparison, Fault> {
        let lines = |cards| -> Result<Vec<Line>, Fault> {
            (0..play.finished_hands()).map(|hand| play.line(hand, cards)).collect()
        };
        let (viewer, own) = (Player::of(play, name), lines(&play.own)?);
        let mut comparison = Comparison::of_viewer(&play.deals, &viewer.name, &own);
        comparison.columns.push(Column::new(None, &lines(&play.experts)?, &own));
        if !play.is_finished() {
            return Ok(comparison);
        }
        let mut shown = vec![viewer.clone()];
        for link in links {
            // One damaged link must not hide the player's own result.
            let Ok(challenge) = Challenge::read(link) else { continue };
            // He may have changed his name since he made the challenge.
            let challenger = challenge.challenger.iter().filter(|player| player.cards != viewer.cards);
            for player in std::iter::once(&challenge.sender).chain(challenger) {
                if challenge.deals == play.deals && !shown.contains(player) {
                    shown.push(player.clone());
                    let mut column = Column::of_friend(player, &challenge.lines_of(player)?, &own);
                    column.challenge = challenge.challenger.is_none().then(|| link.clone());
                    comparison.columns.push(column);
                }
            }
        }
        Ok(comparison)
    }

    /// A result that was sent back, as its challenger sees it on a device that lacks his play.
    pub fn of_result(result: &Challenge) -> Result<Comparison, Fault> {
        let challenger = result.challenger.as_ref().ok_or(Fault::DealsUnfinished)?;
        let own = result.lines_of(challenger)?;
        let mut comparison = Comparison::of_viewer(&result.deals, &challenger.name, &own);
        comparison.columns.push(Column::of_friend(&result.sender, &result.lines_of(&result.sender)?, &own));
        Ok(comparison)
    }

    fn of_viewer(deals: &Deals, name: &str, own: &[Line]) -> Comparison {
        Comparison {
            setup: Setup::of(Rules::new(deals.game)),
            seat: SEAT,
            day: deals.day,
            columns: vec![Column::new(Some(name.to_owned()), own, own)],
            records: own.iter().map(|line| record_of(line, name)).collect(),
        }
    }
}

impl Column {
    fn new(name: Option<String>, lines: &[Line], viewers: &[Line]) -> Column {
        let result = |(line, viewers): (&Line, &Line)| HandResult {
            score: line.score(),
            taken: line.tricks(),
            won: line.is_won(),
            tricks: tricks_of(line),
            parting: parting(line, viewers),
        };
        Column {
            name,
            total: lines.iter().map(Line::score).sum(),
            hands: lines.iter().zip(viewers).map(result).collect(),
            challenge: None,
            bots_changed: false,
        }
    }

    fn of_friend(friend: &Player, lines: &[Line], viewers: &[Line]) -> Column {
        let bots_changed = !lines.iter().all(Line::has_todays_bots);
        Column { bots_changed, ..Column::new(Some(friend.name.clone()), lines, viewers) }
    }
}

fn tricks_of(line: &Line) -> Vec<TrickScene> {
    let tricks = line.played.view(None).map(|view| view.tricks()).unwrap_or_default();
    tricks.iter().filter_map(TrickScene::of).collect()
}

fn parting(line: &Line, viewers: &Line) -> Option<Parting> {
    let mut differences = Vec::new();
    for (index, (theirs, ours)) in tricks_of(line).iter().zip(tricks_of(viewers)).enumerate() {
        for (other, own) in theirs.plays.iter().zip(&ours.plays).filter(|(other, own)| other.card != own.card)
        {
            differences.push(Parting {
                trick: index + 1,
                seat: own.seat,
                viewers: own.card,
                card: other.card,
            });
        }
    }
    // One ace for another teaches nothing, unless the bots answered it differently.
    let ranking = line.played.rules().ranking();
    let unequal = differences.iter().find(|it| ranking.strength(it.card) != ranking.strength(it.viewers));
    unequal.filter(|it| it.seat == SEAT).or(differences.first()).copied()
}

fn record_of(line: &Line, name: &str) -> String {
    let mut record = Record::new(line.played.clone());
    for &seat in line.played.rules().game().seats().iter().filter(|&&seat| seat != SEAT) {
        record.players[seat] = Some(format!("{TABLE_LEVEL} bot"));
    }
    record.players[SEAT] = Some(name.to_owned()).filter(|name| !name.is_empty());
    record.to_string()
}
