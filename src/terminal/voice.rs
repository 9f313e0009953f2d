//! English from where the player sits: "you win", "North wins".

use alkort_rules::{Card, Game, IllegalMove, Seat, Tally, Trick, TrickReason};

use crate::words::joined;

#[derive(Debug, Clone, Copy)]
pub struct Voice {
    pub game: Game,
    pub me: Seat,
}

impl Voice {
    /// "you" or "North".
    pub fn name(self, seat: Seat) -> &'static str {
        if seat == self.me { "you" } else { seat.name() }
    }

    /// "You" or "North".
    pub fn subject(self, seat: Seat) -> &'static str {
        if seat == self.me { "You" } else { seat.name() }
    }

    /// "You win" or "North wins".
    pub fn does(self, seat: Seat, verb: &str) -> String {
        match (seat == self.me, verb) {
            (true, _) => format!("You {verb}"),
            (false, "are") => format!("{seat:#} is"),
            (false, "have") => format!("{seat:#} has"),
            (false, _) => format!("{seat:#} {verb}s"),
        }
    }

    /// As [`does`](Voice::does), but it says so when `seat` is the player's partner.
    pub fn does_for_side(self, seat: Seat, verb: &str) -> String {
        let partner = self.game.partner_of(self.me) == Some(seat);
        format!("{}{}", if partner { "Your partner " } else { "" }, self.does(seat, verb))
    }

    /// "You and North win", "East wins".
    pub fn all_do(self, seats: &[Seat], verb: &str) -> String {
        let mut seats: Vec<Seat> = seats.to_vec();
        seats.sort_by_key(|&seat| seat != self.me);
        match seats[..] {
            [seat] => self.does(seat, verb),
            _ => format!("{} {verb}", joined(seats.iter().map(|&seat| self.subject(seat)), " and ")),
        }
    }

    /// The members of each side, the player's first.
    pub fn sides(self) -> Vec<Vec<Seat>> {
        let sides = if self.game.partner_of(self.me).is_some() { 2 } else { self.game.seats().len() };
        let side = |seat| {
            let mut members: Vec<Seat> = [seat].into_iter().chain(self.game.partner_of(seat)).collect();
            members.sort_by_key(|&member| (member != self.me, member));
            members
        };
        self.game.clockwise_from(self.me).take(sides).map(side).collect()
    }

    /// "you and North 2, East and West 1", where partners each hold their side's count.
    pub fn shared(self, tally: Tally) -> String {
        self.by_side(|side| tally[side[0]])
    }

    /// The same, where partners' counts add up.
    pub fn summed(self, tally: Tally) -> String {
        self.by_side(|side| side.iter().map(|&seat| tally[seat]).sum())
    }

    fn by_side(self, count: impl Fn(&[Seat]) -> u32) -> String {
        let sides = self.sides().into_iter().map(|side| {
            format!("{} {}", joined(side.iter().map(|&seat| self.name(seat)), " and "), count(&side))
        });
        joined(sides, ", ")
    }

    /// Why the player's own move cannot be made.
    pub fn refusal(self, illegal: IllegalMove) -> String {
        match illegal {
            IllegalMove::NotHeld { card, .. } => format!("You do not hold {card:#}."),
            IllegalMove::OpeningSeven { card, .. } => {
                format!("You cannot lead {card:#} before winning a trick.")
            }
            IllegalMove::MustPlay { .. } => "You must play a card now.".to_owned(),
            IllegalMove::MustChooseStock { .. } => "First name a card to keep, or pass.".to_owned(),
            IllegalMove::MustChooseTribute { .. } => "First name who pays the tribute, or pass.".to_owned(),
            IllegalMove::MustGive { to, .. } => format!("You must give {to:#} a card in return."),
            IllegalMove::TributeFromSelf { .. } => "You cannot take tribute from yourself.".to_owned(),
            other => format!("That cannot be done: {other}."),
        }
    }

    /// One card of a trick, with its player.
    pub fn play(self, seat: Seat, card: Card) -> String {
        format!("   {:>5} {card:#}", self.subject(seat))
    }

    /// The cards of a trick in a row; `number` counts from 1.
    pub fn trick(self, number: usize, trick: &Trick) -> String {
        format!("Trick {number:<2}{}", joined(trick.plays().map(|(seat, card)| self.play(seat, card)), ""))
    }

    /// Who took a finished trick, and why.
    pub fn verdict(self, trick: &Trick) -> Option<String> {
        let why = match trick.reason()? {
            TrickReason::LedSeven { .. } => "a led seven cannot be beaten".to_owned(),
            TrickReason::Higher { card, over } if over.is_seven() => {
                format!("{card:#} ranks above {over:#}, which is rubbish unless led")
            }
            TrickReason::Higher { card, over } => format!("{card:#} ranks above {over:#}"),
            TrickReason::EarlierOfEquals { card, over } => {
                format!("{card:#} and {over:#} are equal, and the earlier wins")
            }
            TrickReason::SevenNotLed { .. } => "a seven that is not led beats nothing".to_owned(),
            TrickReason::RubbishTakes { card, over } => {
                format!("{card:#} takes {over:#}, one of the few cases where rubbish beats rubbish")
            }
            TrickReason::RubbishStands { card } => format!("{card:#} was led, and no rubbish here beats it"),
        };
        Some(format!("{} it: {why}.", self.does_for_side(trick.winning()?.0, "take")))
    }
}

/// The cards in a row.
pub fn cards(cards: impl IntoIterator<Item = Card>) -> String {
    joined(cards.into_iter().map(|card| format!("{card:#}")), " ")
}
