//! One way in which a deal was played.

use alkort_bots::{Bot, Level};
use alkort_rules::{Card, Game, IllegalMove, Match, Move, Rules, Seat, Shuffler};

use super::fault::Fault;

/// Where everyone sits who plays a set.
pub const SEAT: Seat = Seat::South;
/// The level of every other seat. It uses no randomness, so the same cards always get the same answers.
pub const TABLE_LEVEL: Level = Level::Regular;
/// Added to the tricks of a side that wins the hand, so that the hand matters more than one trick.
const POINTS_FOR_WINNING: u32 = 3;

/// The first hand of a match, with every seat's cards so far. In [`GAMES`](super::GAMES) each of its moves
/// is a card.
#[derive(Debug, Clone)]
pub struct PlayedHand {
    pub played: Match,
}

impl PlayedHand {
    /// A seed gives the same cards in every version, as [`Shuffler`] promises.
    pub fn dealt(game: Game, seed: u32) -> PlayedHand {
        let mut played = Match::new(Rules::new(game));
        Shuffler::from_seed(seed.into()).deal_next(&mut played).expect("a new match takes a deal");
        PlayedHand { played }
    }

    /// No bot is asked, so cards that older bots played stay as they were.
    pub fn replayed(game: Game, seed: u32, cards: &[Card]) -> Result<PlayedHand, IllegalMove> {
        let mut line = PlayedHand::dealt(game, seed);
        cards.iter().try_for_each(|&card| line.played.play(Move::Play(card)))?;
        Ok(line)
    }

    /// The whole hand with `bot` in the player's seat.
    pub fn of_bot(game: Game, seed: u32, bot: Bot) -> Result<PlayedHand, Fault> {
        let mut line = PlayedHand::dealt(game, seed);
        while let Some(turn) = line.played.turn() {
            let choice = if turn == SEAT { line.choice_of(bot)? } else { line.tables_choice()? };
            line.played.play(choice)?;
        }
        Ok(line)
    }

    pub fn cards(&self) -> Vec<Card> {
        self.played.hands().flat_map(|hand| hand.moves()).filter_map(|choice| choice.card()).collect()
    }

    pub fn is_over(&self) -> bool {
        self.played.turn().is_none()
    }

    /// Those of the player's side.
    pub fn tricks(&self) -> u32 {
        let position = self.played.current().and_then(|hand| hand.position());
        position.map_or(0, |position| position.side_tricks(SEAT))
    }

    /// `None` in a game where nobody wins a hand.
    pub fn is_won(&self) -> Option<bool> {
        Some(self.tricks() >= self.played.rules().game().tricks_to_win()?)
    }

    pub fn score(&self) -> u32 {
        self.tricks() + if self.is_won() == Some(true) { POINTS_FOR_WINNING } else { 0 }
    }

    /// What the bot on turn plays.
    pub fn tables_choice(&self) -> Result<Move, Fault> {
        self.choice_of(Bot::new(TABLE_LEVEL, 0))
    }

    /// Whether today's bots would play every card that the other seats play in this line.
    pub(super) fn has_todays_bots(&self) -> bool {
        let Some(played) = self.played.rewound(0, 0) else { return false };
        let mut again = PlayedHand { played };
        self.cards().into_iter().map(Move::Play).all(|choice| {
            let agrees = again.played.turn() == Some(SEAT) || again.tables_choice() == Ok(choice);
            agrees && again.played.play(choice).is_ok()
        })
    }

    fn choice_of(&self, bot: Bot) -> Result<Move, Fault> {
        Ok(bot.choose(&self.played.view(self.played.turn()).ok_or(Fault::Internal)?)?)
    }
}
