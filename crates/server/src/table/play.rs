//! Moves, deals and chat.

use alkort_rules::{IllegalMove, Match, Move, Seat, Shuffler};

use super::{Cards, Change, ChatLine, Corrupt, Occupant, Table};
use crate::error::{ApiError, ErrorCode, Result};
use crate::secret::Key;

impl Table {
    fn require_version(&self, version: u64) -> Result<()> {
        if version == self.version {
            return Ok(());
        }
        let message = format!("the game is at version {}, not {version}; look again", self.version);
        Err(ErrorCode::StaleVersion.because(message).with("version", self.version))
    }

    /// A person's move, which also takes the seat back from a stand-in.
    pub fn play(&self, key: &Key, version: u64, choice: Move) -> Result<Vec<Change>> {
        self.seat_of(key)?;
        let mut changes = self.reclaim(key)?;
        changes.extend(self.play_for(self.playing_seat(key), version, choice)?);
        Ok(changes)
    }

    /// The one path of every move, a bot's too.
    pub fn play_for(&self, seat: Option<Seat>, version: u64, choice: Move) -> Result<Vec<Change>> {
        self.require_version(version)?;
        let Some(hand) = self.played.current() else {
            return Err(ErrorCode::NotStarted.because("play starts when every seat is filled"));
        };
        let turn = hand.turn().ok_or_else(|| ApiError::of_rules(IllegalMove::HandOver))?;
        if seat != Some(turn) {
            return Err(ErrorCode::OutOfTurn.because(format!("it is {turn:#}'s turn")).with("seat", turn));
        }
        self.played.clone().play(choice).map_err(ApiError::of_rules)?;
        Ok(vec![Change::Moved { choice }])
    }

    /// Adds the deal that is due after `changes`, so that one entry of the log holds both and no
    /// crash leaves a table between hands. It also proves that the changes apply.
    pub fn with_deal(
        &self,
        mut changes: Vec<Change>,
        shuffler: impl FnOnce() -> Shuffler,
    ) -> Result<Vec<Change>, Corrupt> {
        let mut after = Table { chat: Default::default(), ..self.clone() };
        for change in &changes {
            after.apply(change.clone(), 0)?;
        }
        let played = &after.played;
        if after.is_started() && played.turn().is_none() && played.winners().is_none() {
            for seat in Seat::ALL {
                let latecomer = after.waiting[seat].take().map(Occupant::human);
                changes.extend(latecomer.map(|occupant| Change::Seated { seat, occupant }));
            }
            changes.push(Change::Dealt(Cards::of(&shuffler().deal(after.game(), 0, played.next_dealer()))));
        }
        Ok(changes)
    }

    /// Undoes the player's last move in the hand in play, and the bots' moves since.
    pub fn take_back(&self, key: &Key, version: u64) -> Result<Vec<Change>> {
        self.seat_of(key)?;
        let seat = self.playing_seat(key).filter(|_| self.has_one_human()).ok_or_else(|| {
            ErrorCode::CannotTakeBack.because("moves can be taken back only by a table's only human")
        })?;
        self.require_version(version)?;
        let moves = moves_before_last_of(&self.played, seat)
            .ok_or_else(|| ErrorCode::NothingToTakeBack.because("you have not moved in the hand in play"))?;
        Ok(vec![Change::TookBack { moves }])
    }

    pub fn say(&self, key: &Key, text: &str) -> Result<Vec<Change>> {
        let seat = self.seat_of(key)?;
        let name = self.player_at(seat).map(|player| player.name.clone()).unwrap_or_default();
        Ok(vec![Change::Said(ChatLine { seat, name, text: text.to_owned() })])
    }
}

fn moves_before_last_of(played: &Match, seat: Seat) -> Option<usize> {
    let index = played.finished_hands();
    let was_on_turn =
        |&moves: &usize| played.rewound(index, moves).and_then(|then| then.turn()) == Some(seat);
    (0..played.hand(index)?.moves().len()).rfind(was_on_turn)
}
