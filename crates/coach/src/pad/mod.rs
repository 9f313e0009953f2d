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
    rules: RulesChoice,
    first_dealer: Seat,
    hands: Vec<PadHand>,
}

impl Pad {
    pub fn score(&self) -> Result<PadScore, Refusal> {
        PadScore::of(self.rules.rules()?, self.first_dealer, &self.hands)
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
    /// The hands that count: none from an open question on, and none after the match's end.
    pub rows: Vec<PadRow>,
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
    pub dealer: Seat,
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
        dealer: Seat,
        /// Null where the cards decide.
        #[cfg_attr(feature = "internal-openapi", schema(required))]
        leader: Option<Seat>,
        /// The Pope, if his tribute is due.
        #[cfg_attr(feature = "internal-openapi", schema(required))]
        tribute: Option<Seat>,
    },
    /// The first hand that has no row needs one of `choices` as its `answer`.
    Question {
        about: PadQuestion,
        choices: Vec<Vec<Seat>>,
    },
    Over {
        winners: Vec<Seat>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum PadQuestion {
    /// Which loser took fewer tricks; both, if they were level.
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
        let mut dealer = hand::seated(game, first_dealer)?;
        let mut open_question = None;
        for (index, (hand, points)) in hands.iter().zip(points_of_hands).enumerate() {
            if board.winners().is_some() {
                break;
            }
            let answer = hand.answer.clone().unwrap_or_default();
            open_question = question(game, &board, points).filter(|(_, choices)| !choices.contains(&answer));
            if open_question.is_some() {
                break;
            }
            board.add(points, answer.first().copied());
            rows.push(PadRow {
                number: index + 1,
                round: Round::of(game, index),
                dealer,
                points,
                run_name: hand.run.and_then(|run| RunName::of(game, run)),
                pope_decided: board.decides_pope(index),
                pope: board.pope(),
            });
            let took_more = |loser| !answer.contains(&loser);
            dealer = Scoreboard::next_dealer(game, dealer, points, took_more);
        }

        let next = match (open_question, board.winners()) {
            (Some((about, choices)), _) => PadNext::Question { about, choices },
            (None, Some(winners)) => PadNext::Over { winners },
            (None, None) => PadNext::Hand {
                round: Round::of(game, rows.len()),
                dealer,
                leader: (game.first_lead() != FirstLead::HighestCard)
                    .then(|| game.first_leader(dealer, |_| ())),
                tribute: board.takes_tribute(),
            },
        };
        Ok(PadScore {
            setup: Setup::of(rules),
            tricks_to_share: game.tricks_score().then_some(game.tricks()),
            runs: hand::scoring_runs(game).collect(),
            rows,
            totals: board.totals(),
            titles: board.titles(),
            pope: board.pope(),
            toward_pope: board.toward_pope(),
            next,
        })
    }
}

/// What the rules need to know of the next hand besides its points, and the possible answers.
fn question(game: Game, board: &Scoreboard, points: Tally) -> Option<(PadQuestion, Vec<Vec<Seat>>)> {
    let each_alone = |seats: &[Seat]| seats.iter().map(|&seat| vec![seat]).collect::<Vec<_>>();
    if let Some(candidates) = board.candidates_for_pope(points).filter(|seats| seats.len() > 1) {
        return Some((PadQuestion::FirstToThirteen, each_alone(&candidates)));
    }
    if !game.loser_deals() {
        return None;
    }
    let mut after = board.clone();
    after.add(points, None);
    if after.winners().is_some() {
        return None;
    }
    let losers: Vec<Seat> = game.seats().iter().copied().filter(|&seat| points[seat] == 0).collect();
    let mut choices = each_alone(&losers);
    choices.push(losers);
    Some((PadQuestion::FewerTricks, choices))
}
