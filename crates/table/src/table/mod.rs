//! A table is what its log of [`Change`]s adds up to.

mod sealed;
mod seats;

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use alkort_bots::Level;
use alkort_rules::{BySeat, Game, Hand, Match, Phase, Record, Rules, Seat};

use crate::change::{Change, ChatLine, Millis, Occupant, Player, Switch, TableStart};
use crate::credit::{FormerOccupant, former_occupant, name_in_record};
use crate::evening_place::EveningPlace;
use crate::frame::Step;
use crate::key::Key;
use crate::refusal::{Refusal, RefusalCode};
use crate::room_state::{Application, RoomState};

/// How much of the chat a newly opened stream is given.
const CHAT_LINES_KEPT: usize = 100;
/// Plays the cards of someone who skips to the result.
pub const SKIPPING_LEVEL: Level = Level::Regular;

#[derive(Clone)]
pub struct Table {
    pub id: String,
    /// How many changes have been applied.
    pub seq: u64,
    /// How many of them changed the game.
    pub version: u64,
    pub played: Match,
    pub seats: BySeat<Occupant>,
    /// Latecomers, who take over from a bot at the next deal.
    pub waiting: BySeat<Option<Player>>,
    /// Who has skipped to the result of the current hand.
    pub skipping: BySeat<bool>,
    pub(crate) host: Option<Key>,
    pub practice: bool,
    pub hints: bool,
    pub rematch: Option<String>,
    /// Shared, because every request works on a copy of the table.
    pub chat: Arc<VecDeque<ChatLine>>,
    /// How many lines of chat there have been.
    pub(crate) lines_said: usize,
    /// Shared like the chat.
    pub(crate) room: Arc<RoomState>,
    /// Since when the player on turn has been able to move.
    pub turn_since: Millis,
}

/// What kind of news an applied change is.
#[derive(Debug, Clone, Copy)]
pub enum Effect {
    Room,
    Step(Step),
    Rewound,
    Chat,
    /// Nobody is told.
    Unseen,
}

impl Effect {
    /// Whether its message describes the room.
    pub fn shows_room(self) -> bool {
        matches!(self, Effect::Room | Effect::Rewound)
    }
}

impl Table {
    /// A table before its first change.
    pub fn blank(id: &str) -> Table {
        Table {
            id: id.to_owned(),
            seq: 0,
            version: 0,
            played: Match::new(Rules::new(Game::Alkort)),
            seats: BySeat::default(),
            waiting: BySeat::default(),
            skipping: BySeat::default(),
            host: None,
            practice: false,
            hints: false,
            rematch: None,
            chat: Arc::default(),
            lines_said: 0,
            room: Arc::default(),
            turn_since: 0,
        }
    }

    /// After a refusal the table is as it was.
    pub(crate) fn apply(&mut self, change: Change, at: Millis) -> Result<Effect, Refusal> {
        let effect = self.carry_out(change, at)?;
        self.seq += 1;
        match effect {
            Effect::Step(_) | Effect::Rewound => {
                self.version += 1;
                self.turn_since = at;
            }
            Effect::Room | Effect::Chat | Effect::Unseen => {}
        }
        Ok(effect)
    }

    fn carry_out(&mut self, change: Change, at: Millis) -> Result<Effect, Refusal> {
        let misfit = || RefusalCode::Internal.because("a change does not fit the table");
        match change {
            Change::Opened(start) => self.open(start, at)?,
            Change::Seated { seat, occupant } => self.seat(seat, occupant),
            Change::Waiting { seat, player } => self.seat_at_next_deal(seat, player),
            Change::Swapped { from, to } => self.swap_seats(from, to),
            Change::Removed { seat } => self.remove(seat),
            Change::Applied { seat, player } => self.note_application(seat, player),
            Change::Declined { seat } => self.room_mut().applications[seat] = None,
            Change::GivenBack { seat, key } => self.give_back(seat, key),
            Change::Host { seat } => self.make_host(seat),
            Change::StandIn { seat, level } => {
                let Occupant::Human { stand_in, .. } = &mut self.seats[seat] else { return Err(misfit()) };
                *stand_in = level;
                if self.played.turn() == Some(seat) {
                    self.turn_since = at;
                }
            }
            Change::Settings { hints } => self.hints = hints,
            Change::Switched { switch, on: true } => self.room_mut().switch_on(switch),
            Change::Switched { switch, on: false } => _ = self.room_mut().switches.remove(&switch),
            Change::Rematch { id } => self.rematch = Some(id),
            Change::RematchDeleted { gone, kept_out } => {
                self.rematch = None;
                let room = self.room_mut();
                room.gone_since = gone;
                room.kept_out =
                    room.kept_out.drain(..).chain(kept_out).collect::<BTreeSet<_>>().into_iter().collect();
            }
            Change::Closed => self.room_mut().is_closed = true,
            Change::Revealed => self.room_mut().is_revealed = true,
            Change::Skipped { seat } => self.skipping[seat] = true,
            Change::Dealt(cards) => {
                // The rules' own error could name a card.
                let deal = cards.into_deal(self.game()).map_err(|_| misfit())?;
                self.played.start_hand(deal).map_err(|_| misfit())?;
                self.skipping = BySeat::default();
                return Ok(Effect::Step(Step::Dealt));
            }
            Change::Moved { choice } => {
                let step = Step::play(&mut self.played, choice).map_err(Refusal::of_rules)?;
                if let Step::Moved { by, .. } = step {
                    self.note_mover(by);
                }
                return Ok(Effect::Step(step));
            }
            Change::TookBack { moves } => {
                self.take_back_to(moves).ok_or_else(misfit)?;
                return Ok(Effect::Rewound);
            }
            Change::Helped { seat, hand, trick } => {
                self.room_mut().helped[seat].insert((hand, trick));
                return Ok(Effect::Unseen);
            }
            Change::PlayedOn => {
                let announced = self.announced_rules();
                if !self.played.play_on() {
                    return Err(misfit());
                }
                self.room_mut().announced_rules = Some(announced);
            }
            Change::Said(line) => {
                let chat = Arc::make_mut(&mut self.chat);
                if chat.len() >= CHAT_LINES_KEPT {
                    chat.pop_front();
                }
                chat.push_back(line);
                self.lines_said += 1;
                return Ok(Effect::Chat);
            }
        }
        Ok(Effect::Room)
    }

    fn open(&mut self, mut start: TableStart, at: Millis) -> Result<(), Refusal> {
        self.played = match &start.record {
            Some(record) => record.parse::<Record>()?.played,
            None => Match::new(start.rules),
        };
        self.seats = BySeat::from_fn(|seat| start.seats.remove(&seat).unwrap_or_default());
        self.host = start.host;
        self.hints = start.hints;
        self.practice = start.record.is_some();
        self.turn_since = at;
        let last_hand = self.played.finished_hands();
        let unknown = |&seat| FormerOccupant { seat, last_hand, occupant: Occupant::Open };
        let former = self.game().seats().iter().filter(|_| last_hand > 0).map(unknown).collect();
        self.room = Arc::new(RoomState {
            withholds_earlier_chat: start.switches.contains(&Switch::Listed),
            switches: start.switches,
            kept_out: start.kept_out,
            earlier_tables: start.follows.clone(),
            follows: start.follows,
            evening_place: start.evening_place,
            is_single_hand: start.single_hand,
            former,
            ..RoomState::default()
        });
        if let Some(earlier) = start.chat {
            self.lines_said = earlier.said.max(earlier.lines.len());
            self.chat = Arc::new(earlier.lines.into());
            let room = self.room_mut();
            room.lines_withheld = BySeat::from_fn(|seat| earlier.withheld.get(&seat).copied().unwrap_or(0));
            room.withholds_earlier_chat |= earlier.is_withheld_from_newcomers;
        }
        Ok(())
    }

    /// The tables that this one is a rematch of, newest first.
    pub fn earlier_tables(&self) -> &[String] {
        &self.room.earlier_tables
    }

    /// The player has seen every trick up to the one that he turned back from, so all those count as helped.
    fn take_back_to(&mut self, moves: usize) -> Option<()> {
        let furthest = trick_in_play(self.played.current()?);
        self.played.take_back_to(moves).then_some(())?;
        self.skipping = BySeat::default();
        let (seat, hand) = (self.played.turn()?, self.played.hands().len());
        let tricks = trick_in_play(self.played.current()?)..=furthest;
        self.room_mut().helped[seat].extend(tricks.map(|trick| (hand, trick)));
        Some(())
    }

    /// The tricks of hand `number`, counted from 1, in which the seat's player had help.
    pub fn helped_tricks(&self, seat: Seat, number: usize) -> Vec<usize> {
        self.room.helped[seat].range((number, 0)..=(number, usize::MAX)).map(|&(_, trick)| trick).collect()
    }

    /// The rules that the match began with.
    pub(crate) fn announced_rules(&self) -> Rules {
        self.room.announced_rules.unwrap_or(self.played.rules())
    }

    pub fn game(&self) -> Game {
        self.played.rules().game()
    }

    /// Whether every seat is filled. The first hand is dealt in the same entry of the log.
    pub fn is_started(&self) -> bool {
        self.open_seats().next().is_none()
    }

    pub fn is_over(&self) -> bool {
        self.played.winners().is_some() || self.room.is_closed
    }

    /// The table's place in an evening, if it has one.
    pub fn evening_place(&self) -> Option<&EveningPlace> {
        self.room.evening_place.as_deref()
    }

    pub(crate) fn require_no_evening(&self) -> Result<(), Refusal> {
        match self.evening_place() {
            Some(_) => Err(RefusalCode::EveningTable.because("this table is run by its evening's organiser")),
            None => Ok(()),
        }
    }

    pub fn is_single_hand(&self) -> bool {
        self.room.is_single_hand
    }

    pub(crate) fn require_whole_match(&self) -> Result<(), Refusal> {
        if self.is_single_hand() {
            return Err(RefusalCode::NotFound.because("this deal is played once, with no help"));
        }
        Ok(())
    }

    /// How many hands the table plays, if that is fixed whatever the score.
    pub(crate) fn fixed_hands(&self) -> Option<usize> {
        self.evening_place().map(|place| place.hands).or(self.is_single_hand().then_some(1))
    }

    /// Whether the role is vacant and the player in `seat` could take it up. An outside bot would never use it.
    pub(crate) fn may_become_host(&self, seat: Seat) -> bool {
        self.host.is_none() && self.evening_place().is_none() && !self.has_outside_bot(seat)
    }

    pub(crate) fn has_outside_bot(&self, seat: Seat) -> bool {
        self.player_at(seat).is_some_and(|player| player.bot)
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.room.switches.contains(&switch)
    }

    pub(crate) fn is_between_hands(&self) -> bool {
        self.is_started() && self.played.turn().is_none() && !self.is_over()
    }

    pub(crate) fn open_seats(&self) -> impl Iterator<Item = Seat> {
        self.game().seats().iter().copied().filter(|&seat| matches!(self.seats[seat], Occupant::Open))
    }

    /// The seats that a newcomer could have: open ones, and those of bots that nobody is waiting to replace.
    pub(crate) fn free_seats(&self) -> impl Iterator<Item = Seat> {
        self.game().seats().iter().copied().filter(|&seat| self.player_at(seat).is_none())
    }

    /// The person who has the seat or is waiting for it.
    pub fn player_at(&self, seat: Seat) -> Option<&Player> {
        self.seats[seat].player().or(self.waiting[seat].as_ref())
    }

    /// Everyone with a token, latecomers included.
    pub fn players(&self) -> impl Iterator<Item = (Seat, &Player)> {
        Seat::ALL.into_iter().filter_map(|seat| Some((seat, self.player_at(seat)?)))
    }

    /// Those that can be answered here. A rematch takes them with it.
    pub(crate) fn applications(&self) -> impl Iterator<Item = (Seat, &Application)> {
        let seats = Seat::ALL.into_iter().filter(|_| self.rematch.is_none());
        seats.filter_map(|seat| Some((seat, self.room.applications[seat].as_ref()?)))
    }

    /// The latest lines of chat that the player in `seat` may read.
    pub(crate) fn chat_for(&self, seat: Seat) -> impl Iterator<Item = &ChatLine> {
        let forgotten = self.lines_said - self.chat.len();
        self.chat.iter().skip(self.room.lines_withheld[seat].saturating_sub(forgotten))
    }

    pub fn has_one_human(&self) -> bool {
        self.players().count() == 1
    }

    /// The seat that `key` has or is waiting for.
    pub fn seat_of(&self, key: &Key) -> Result<Seat, Refusal> {
        self.find_seat(key).ok_or_else(Refusal::bad_token)
    }

    fn find_seat(&self, key: &Key) -> Option<Seat> {
        self.players().find(|(_, player)| player.key == *key).map(|(seat, _)| seat)
    }

    /// The seat whose cards `key` may see. A latecomer has none until the next deal.
    pub fn playing_seat(&self, key: &Key) -> Option<Seat> {
        self.find_seat(key).filter(|&seat| self.waiting[seat].is_none())
    }

    pub fn host_seat(&self) -> Option<Seat> {
        self.find_seat(self.host.as_ref()?)
    }

    /// While the role is vacant, any player will do.
    pub fn require_host(&self, key: &Key) -> Result<Seat, Refusal> {
        let seat = self.seat_of(key)?;
        self.require_no_evening()?;
        if self.host_seat().is_none_or(|host| host == seat) {
            Ok(seat)
        } else {
            Err(RefusalCode::NotHost.because("only the table's host may do this"))
        }
    }

    /// The level of the bot or stand-in that moves for `seat`.
    pub fn bot_at(&self, seat: Seat) -> Option<Level> {
        match self.seats[seat] {
            Occupant::Open => None,
            Occupant::Human { stand_in, .. } => stand_in,
            Occupant::Bot { level } => Some(level),
        }
    }

    pub fn has_stand_in(&self, seat: Seat) -> bool {
        matches!(self.seats[seat], Occupant::Human { stand_in: Some(_), .. })
    }

    /// Whether the holder of `key` has something to take up with a [`Reclaim`](crate::Request::Reclaim)
    /// when he appears: his seat from a stand-in, or the host's vacant role. At an evening he must ask for
    /// his seat himself, since a phone that merely wakes would hold up the whole room again.
    pub fn awaits(&self, key: &Key) -> bool {
        let seat = self.find_seat(key).filter(|_| self.evening_place().is_none());
        seat.is_some_and(|seat| self.has_stand_in(seat) || self.may_become_host(seat))
    }

    /// The seat on turn and the level that moves for it, unless a person does.
    pub(crate) fn bot_on_turn(&self) -> Option<(Seat, Level)> {
        let seat = self.played.turn().filter(|_| !self.is_over())?;
        let is_played_for_him = self.skipping[seat] || self.last_card_plays_itself(seat);
        Some((seat, self.bot_at(seat).or(is_played_for_him.then_some(SKIPPING_LEVEL))?))
    }

    /// Nobody is handed a shared device for a last card.
    fn last_card_plays_itself(&self, seat: Seat) -> bool {
        let hand = self.played.current().filter(|_| self.is_on(Switch::PassAndPlay));
        hand.is_some_and(|hand| hand.phase() == Phase::Play && hand.held(seat).len() == 1)
    }

    /// The finished hands, whose cards are open to all.
    pub fn record(&self) -> Record {
        let mut record = Record::new(self.played.first_hands(self.played.finished_hands()));
        let numbers = 1..=self.played.finished_hands().max(1);
        record.players = BySeat::from_fn(|seat| {
            name_in_record(&numbers.clone().map(|number| self.credited(seat, number)).collect::<Vec<_>>())
        });
        record
    }

    /// Who is credited with hand `number`, counted from 1, in `seat`.
    pub(crate) fn credited(&self, seat: Seat, number: usize) -> &Occupant {
        former_occupant(&self.room.former, seat, number).unwrap_or(&self.seats[seat])
    }
}

/// From 1. The stock and the tribute are trick 0, as in a review.
pub fn trick_in_play(hand: &Hand) -> usize {
    if hand.phase() == Phase::Play { hand.trick_winners().count() + 1 } else { 0 }
}
