//! Several players' lines through the same deals, side by side.

use alkort_bots::{Bot, Level};
use alkort_rules::{Card, Record, Rules, Seat};
use alkort_table::{Setup, TrickScene, told_apart};
use serde::Serialize;

use super::challenge::{Challenge, Contestant};
use super::deals::{Day, Deals};
use super::fault::Fault;
use super::play::Play;
use super::played_hand::{PlayedHand, SEAT, TABLE_LEVEL};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Comparison {
    setup: Setup,
    seat: Seat,
    #[cfg_attr(feature = "internal-openapi", schema(required, value_type = Option<u32>))]
    day: Option<Day>,
    /// The viewer first. Each has the hands that the viewer has finished.
    pub columns: Vec<Column>,
    /// Of the viewer's hands, for a review.
    records: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Column {
    /// `None` for `expert`.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub name: Option<String>,
    pub total: u32,
    /// From 1. Those with the same total share a place.
    pub place: usize,
    pub hands: Vec<HandResult>,
    /// The link in which this player made a challenge, to which a result can be sent back.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub challenge: Option<String>,
    /// The links that this friend sent. He leaves the comparison when they do.
    pub links: Vec<String>,
    /// Whether today's bots would have played otherwise at this friend's table.
    pub bots_changed: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct HandResult {
    pub score: u32,
    /// The tricks of the player's side.
    taken: u32,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    won: Option<bool>,
    tricks: Vec<TrickScene>,
    /// `None` where every card is as in the viewer's line.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub parting: Option<Parting>,
}

/// The first card that really differs from the viewer's line. It is a bot's only if the bots have changed.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Parting {
    /// From 1.
    pub trick: usize,
    pub seat: Seat,
    pub viewers: Card,
    pub card: Card,
}

impl Comparison {
    /// The best of the viewer's `plays` so far, beside `expert`'s. The friends in `links` join once all five
    /// hands are finished.
    pub fn of_plays(plays: &[String], name: &str, links: &[String]) -> Result<Comparison, Fault> {
        let play = Play::best_of(plays)?;
        let lines = |cards| -> Result<Vec<PlayedHand>, Fault> {
            (0..play.finished_hands()).map(|hand| play.replayed(hand, cards)).collect()
        };
        let own = lines(&play.own)?;
        let mut comparison = Comparison::of_viewer(&play.deals, &Contestant::of(&play, name).name, &own);
        comparison.columns.push(Column::new(None, &lines(&play.experts)?, &own));
        if play.is_finished() {
            let own_plays: Vec<Play> = plays.iter().flat_map(|text| Play::read(text)).collect();
            comparison.columns.extend(friends_in(links, &play.deals, &own_plays, &own));
        }
        Ok(comparison.ranked())
    }

    /// A link as its challenger sees it on a device that lacks his play: beside the friend who has answered,
    /// or else beside `expert`.
    pub fn in_link(link: &Challenge) -> Result<Comparison, Fault> {
        let viewer = link.challenger.as_ref().unwrap_or(&link.sender);
        let own = link.hands_of(viewer)?;
        let other = if link.challenger.is_some() {
            Column::of_friend(&link.sender, &link.hands_of(&link.sender)?, &own)
        } else {
            let by_expert = |&seed| PlayedHand::of_bot(link.deals.game, seed, Bot::new(Level::Expert, 0));
            Column::new(None, &link.deals.seeds.iter().map(by_expert).collect::<Result<Vec<_>, _>>()?, &own)
        };
        let mut comparison = Comparison::of_viewer(&link.deals, &viewer.name, &own);
        comparison.columns.push(other);
        Ok(comparison.ranked())
    }

    /// Gives each column its place, and a name that no earlier friend has.
    fn ranked(mut self) -> Comparison {
        let totals: Vec<u32> = self.columns.iter().map(|column| column.total).collect();
        let mut names: Vec<String> = Vec::new();
        for (index, column) in self.columns.iter_mut().enumerate() {
            column.place = 1 + totals.iter().filter(|&&total| total > column.total).count();
            if let Some(name) = column.name.as_mut().filter(|_| index > 0) {
                *name = told_apart(name, &names.iter().map(String::as_str).collect::<Vec<_>>());
                names.push(name.clone());
            }
        }
        self
    }

    fn of_viewer(deals: &Deals, name: &str, own: &[PlayedHand]) -> Comparison {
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
    fn new(name: Option<String>, lines: &[PlayedHand], viewers: &[PlayedHand]) -> Column {
        let result = |(line, viewers): (&PlayedHand, &PlayedHand)| HandResult {
            score: line.score(),
            taken: line.tricks(),
            won: line.is_won(),
            tricks: tricks_of(line),
            parting: parting(line, viewers),
        };
        Column {
            name,
            total: lines.iter().map(PlayedHand::score).sum(),
            hands: lines.iter().zip(viewers).map(result).collect(),
            place: 1,
            challenge: None,
            links: Vec::new(),
            bots_changed: false,
        }
    }

    fn of_friend(friend: &Contestant, lines: &[PlayedHand], viewers: &[PlayedHand]) -> Column {
        let bots_changed = !lines.iter().all(PlayedHand::has_todays_bots);
        Column { bots_changed, ..Column::new(Some(friend.name.clone()), lines, viewers) }
    }
}

/// A column for each other player in `links`. The viewer is known by his cards, since he may have changed
/// his name, and is never among them.
fn friends_in(links: &[String], deals: &Deals, own_plays: &[Play], own: &[PlayedHand]) -> Vec<Column> {
    let is_viewer = |player: &Contestant| own_plays.iter().any(|play| play.own[..] == player.cards);
    let mut friends: Vec<(Contestant, Column)> = Vec::new();
    for link in links {
        // One damaged link must not hide the player's own result.
        let Some(challenge) = Challenge::read(link).ok().filter(|it| it.deals == *deals) else { continue };
        // Whoever answers the viewer is someone else, even if he has played the very same cards.
        let answers_viewer = challenge.challenger.as_ref().is_some_and(is_viewer);
        for (index, player) in challenge.players().enumerate() {
            let is_sender = index == 0;
            if is_viewer(player) && !(is_sender && answers_viewer) {
                continue;
            }
            if friends.iter().all(|(known, _)| known != player) {
                let Ok(lines) = challenge.hands_of(player) else { continue };
                friends.push((player.clone(), Column::of_friend(player, &lines, own)));
            }
            if let Some((_, column)) = friends.iter_mut().find(|(known, _)| is_sender && known == player) {
                column.links.push(link.clone());
                column.challenge =
                    column.challenge.take().or(challenge.challenger.is_none().then(|| link.clone()));
            }
        }
    }
    friends.into_iter().map(|(_, column)| column).collect()
}

fn tricks_of(line: &PlayedHand) -> Vec<TrickScene> {
    let tricks = line.played.view(None).map(|view| view.tricks()).unwrap_or_default();
    tricks.iter().filter_map(TrickScene::of).collect()
}

fn parting(line: &PlayedHand, viewers: &PlayedHand) -> Option<Parting> {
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

fn record_of(line: &PlayedHand, name: &str) -> String {
    let mut record = Record::new(line.played.clone());
    for &seat in line.played.rules().game().seats().iter().filter(|&&seat| seat != SEAT) {
        record.players[seat] = Some(format!("{TABLE_LEVEL} bot"));
    }
    record.players[SEAT] = Some(name.to_owned()).filter(|name| !name.is_empty());
    record.to_string()
}
