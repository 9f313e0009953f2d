//! A score pad for real cards. Nothing is kept here: each request brings every hand so far, so a correction
//! is only a changed hand. The scoring is the rules crate's, as in a played match.

mod hand;

use alkort_rules::{FirstLead, Game, Rules, Scoreboard, Seat, Tally};
use alkort_table::{Refusal, Round, RulesChoice, RunName, Setup};
use serde::{Deserialize, Serialize};

pub use hand::{PadHand, Run};

/// A match as its players have written it down.
#[derive(Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Pad {
    /// A pad of Treikort that names no `ending` is played to a title.
    rules: RulesChoice,
    first_dealer: Seat,
    hands: Vec<PadHand>,
}

impl Pad {
    pub fn score(&self) -> Result<PadScore, Refusal> {
        PadScore::of(self.rules.as_stored()?, self.first_dealer, &self.hands)
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct PadScore {
    pub setup: Setup,
    /// The tricks of a hand, where each player's are written down; null where only the winner is.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub tricks_to_share: Option<usize>,
    pub runs: Vec<Run>,
    /// Every hand up to the match's end. From an open question about the Pope on, they name no Pope.
    pub rows: Vec<PadRow>,
    /// The points of the hands after the match's end, which a correction can bring about.
    pub uncounted: Vec<Tally>,
    pub totals: Tally,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub titles: Option<Tally>,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub pope: Option<Seat>,
    /// The tricks that count toward thirteen together with the next hand's.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub toward_pope: Option<Tally>,
    pub next: PadNext,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct PadRow {
    /// From 1.
    pub number: usize,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub round: Option<Round>,
    /// Null if nobody said which loser took fewer tricks.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub dealer: Option<Seat>,
    pub points: Tally,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub run_name: Option<RunName>,
    pub pope_decided: bool,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    pub pope: Option<Seat>,
}

/// What the pad waits for.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PadNext {
    Hand {
        #[cfg_attr(feature = "internal-openapi", schema(required))]
        round: Option<Round>,
        /// Null if nobody said which loser took fewer tricks.
        #[cfg_attr(feature = "internal-openapi", schema(required))]
        dealer: Option<Seat>,
        /// Null where the cards decide.
        #[cfg_attr(feature = "internal-openapi", schema(required))]
        leader: Option<Seat>,
        /// The Pope, if his tribute is due.
        #[cfg_attr(feature = "internal-openapi", schema(required))]
        tribute: Option<Seat>,
    },
    /// Hand number `hand` needs one of `choices` as its `answer`. Its points count meanwhile.
    Question { hand: usize, about: PadQuestion, choices: Vec<Vec<Seat>> },
    Over {
        winners: Vec<Seat>,
        /// If nobody has a title, the rules under which the players can play on for a Pope.
        #[cfg_attr(feature = "internal-openapi", schema(required))]
        play_on: Option<Rules>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum PadQuestion {
    /// Which loser took fewer tricks; both, if they were level. It decides only who deals next, so it is asked
    /// only of the last hand, and an empty answer skips it.
    FewerTricks,
    FirstToThirteen,
}

impl PadScore {
    /// Refuses an impossible hand, wherever it stands.
    pub fn of(rules: Rules, first_dealer: Seat, hands: &[PadHand]) -> Result<PadScore, Refusal> {
        let game = rules.game();
        let mut points_of_hands = Vec::new();
        for (index, hand) in hands.iter().enumerate() {
            points_of_hands.push(hand.points(game).map_err(|refusal| refusal.with("hand", index + 1))?);
        }

        let (mut board, mut rows) = (Scoreboard::new(rules), Vec::new());
        let mut dealer = Some(hand::seated(game, first_dealer)?);
        // The first question about the Pope that has no answer, and the titles before it.
        let mut waiting: Option<(PadNext, Option<Tally>)> = None;
        for (index, (hand, &points)) in hands.iter().zip(&points_of_hands).enumerate() {
            if waiting.is_none() {
                if board.winners().is_some() {
                    break;
                }
                waiting = pope_question(&board, hand, points).map(|question| (question, board.titles()));
            }
            board.add(points, hand.answer.iter().flatten().next().copied());
            rows.push(PadRow {
                number: index + 1,
                round: Round::of(rules, index),
                dealer,
                points,
                run_name: hand.run.and_then(|run| RunName::of(game, run)),
                pope_decided: waiting.is_none() && board.decides_pope(index),
                pope: board.pope().filter(|_| waiting.is_none()),
            });
            dealer = next_dealer(game, dealer, hand, points);
        }

        let (next, titles, pope) = match waiting {
            Some((question, titles)) => (question, titles, None),
            None => (next_step(rules, &board, hands, dealer), board.titles(), board.pope()),
        };
        Ok(PadScore {
            setup: Setup::of(rules),
            tricks_to_share: game.tricks_score().then_some(game.tricks()),
            runs: hand::scoring_runs(game).collect(),
            uncounted: points_of_hands.split_off(rows.len()),
            rows,
            totals: board.totals(),
            titles,
            pope,
            toward_pope: board.toward_pope(),
            next,
        })
    }

    /// Whether the titles, and so the winners, wait for an answer.
    pub fn waits_for_pope(&self) -> bool {
        matches!(self.next, PadNext::Question { about: PadQuestion::FirstToThirteen, .. })
    }
}

/// What follows the hands on `board`, once every Pope is known.
fn next_step(rules: Rules, board: &Scoreboard, hands: &[PadHand], dealer: Option<Seat>) -> PadNext {
    let game = rules.game();
    if let Some(winners) = board.winners() {
        return PadNext::Over { winners, play_on: board.rules_to_play_on() };
    }
    if let Some((last, points)) = hands.last().zip(board.points().last()).filter(|_| game.loser_deals()) {
        let choices = choices_of_losers(game, points);
        if !last.answer.as_ref().is_some_and(|answer| answer.is_empty() || choices.contains(answer)) {
            return PadNext::Question { hand: hands.len(), about: PadQuestion::FewerTricks, choices };
        }
    }
    PadNext::Hand {
        round: Round::of(rules, hands.len()),
        dealer,
        leader: dealer
            .filter(|_| game.first_lead() != FirstLead::HighestCard)
            .map(|dealer| game.first_leader(dealer, |_| ())),
        tribute: board.takes_tribute(),
    }
}

/// The question that must be answered before `hand`, the next after those on `board`, can crown a Pope.
fn pope_question(board: &Scoreboard, hand: &PadHand, points: Tally) -> Option<PadNext> {
    let candidates = board.candidates_for_pope(points).filter(|seats| seats.len() > 1)?;
    let choices: Vec<Vec<Seat>> = candidates.into_iter().map(|seat| vec![seat]).collect();
    let is_answered = hand.answer.as_ref().is_some_and(|answer| choices.contains(answer));
    let number = board.points().len() + 1;
    (!is_answered).then_some(PadNext::Question { hand: number, about: PadQuestion::FirstToThirteen, choices })
}

/// Each loser alone, and then both.
fn choices_of_losers(game: Game, points: Tally) -> Vec<Vec<Seat>> {
    let losers: Vec<Seat> = game.seats().iter().copied().filter(|&seat| points[seat] == 0).collect();
    losers.iter().map(|&seat| vec![seat]).chain([losers.clone()]).collect()
}

/// `None` where what the players have said does not tell.
fn next_dealer(game: Game, dealer: Option<Seat>, hand: &PadHand, points: Tally) -> Option<Seat> {
    if game.loser_deals() {
        let fewer = hand.answer.as_ref().filter(|answer| choices_of_losers(game, points).contains(answer))?;
        if let [loser] = fewer[..] {
            return Some(loser);
        }
    }
    Some(Scoreboard::next_dealer(game, dealer?, points, |_| ()))
}
