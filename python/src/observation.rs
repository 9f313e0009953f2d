//! What one seat knows, as a row of small numbers. `docs/developing/python.md` describes each part. Trained
//! networks depend on the layout, so it never changes.

use alkort_rules::{BySeat, Card, CardSet, Event, Phase, Seat, Trick, View};

use crate::actions::{CARD_COUNT, card_number, write_cards};

#[derive(Clone, Copy)]
pub enum Part {
    Hand,
    Trick,
    Takers,
    PlayedIn,
    Exchanged,
    Played,
    Shown,
    Received,
    Tricks,
    Turn,
    Dealer,
    Weak,
    Passed,
    TookStock,
    PaidHighest,
    PaidSeven,
    NoSeven,
    Pope,
    Points,
    Titles,
    TowardPope,
    Seat,
    Phase,
    HandNumber,
    HandsTowardPope,
}

const SEATS: usize = Seat::ALL.len();

/// Each part in order, with its name and size.
pub const PARTS: [(Part, &str, usize); 25] = [
    (Part::Hand, "hand", CARD_COUNT),
    (Part::Trick, "trick", CARD_COUNT),
    (Part::Takers, "takers", CARD_COUNT),
    (Part::PlayedIn, "played_in", CARD_COUNT),
    (Part::Exchanged, "exchanged", CARD_COUNT),
    (Part::Played, "played", SEATS * CARD_COUNT),
    (Part::Shown, "shown", SEATS * CARD_COUNT),
    (Part::Received, "received", SEATS * CARD_COUNT),
    (Part::Tricks, "tricks", SEATS),
    (Part::Turn, "turn", SEATS),
    (Part::Dealer, "dealer", SEATS),
    (Part::Weak, "weak", SEATS),
    (Part::Passed, "passed", SEATS),
    (Part::TookStock, "took_stock", SEATS),
    (Part::PaidHighest, "paid_highest", SEATS),
    (Part::PaidSeven, "paid_seven", SEATS),
    (Part::NoSeven, "no_seven", SEATS),
    (Part::Pope, "pope", SEATS),
    (Part::Points, "points", SEATS),
    (Part::Titles, "titles", SEATS),
    (Part::TowardPope, "toward_pope", SEATS),
    (Part::Seat, "seat", SEATS),
    (Part::Phase, "phase", 4),
    (Part::HandNumber, "hand_number", 1),
    (Part::HandsTowardPope, "hands_toward_pope", 1),
];

/// Where each part starts, and then where the last ends.
const STARTS: [usize; PARTS.len() + 1] = {
    let (mut starts, mut index) = ([0; PARTS.len() + 1], 0);
    while index < PARTS.len() {
        assert!(PARTS[index].0 as usize == index, "PARTS must be in the order of Part");
        starts[index + 1] = starts[index] + PARTS[index].2;
        index += 1;
    }
    starts
};
pub const SIZE: usize = STARTS[PARTS.len()];

const fn start(part: Part) -> usize {
    STARTS[part as usize]
}

/// What an observation says of the moment, apart from the events that led to it.
pub struct Moment {
    pub hand: CardSet,
    pub turn: Option<Seat>,
    pub phase: Phase,
    /// The trick being played, which may have no card yet.
    pub trick: Option<Trick>,
}

/// Builds one seat's observations event by event, so that a batch need not read a whole view at each step.
#[derive(Clone)]
pub struct Observer {
    row: [i8; SIZE],
    /// How many places clockwise from the observer each seat is.
    places: BySeat<usize>,
    pack: CardSet,
    tricks_finished: i8,
}

impl Observer {
    /// The observation of a view's own seat. There is none for a spectator, or a seat that is not in the game.
    pub fn observe(view: &View) -> Option<[i8; SIZE]> {
        let seat = view.seat.filter(|seat| view.game().seats().contains(seat))?;
        let mut observer = Observer::before_events(view, seat);
        view.events.iter().for_each(|&event| observer.note(event));
        let hand = view.hand.iter().copied().collect();
        Some(*observer.at(&Moment { hand, turn: view.turn, phase: view.phase(), trick: view.trick() }))
    }

    /// Takes only the dealer and the score from `view`, so a spectator's will do.
    pub fn before_events(view: &View, seat: Seat) -> Observer {
        let (game, pack) = (view.game(), view.rules.ranking().pack());
        let mut observer = Observer { row: [0; SIZE], places: BySeat::default(), pack, tricks_finished: 0 };
        let (totals, tricks, toward_pope) = (view.totals(), view.tricks_won(), view.toward_pope());
        for (place, other) in game.clockwise_from(seat).enumerate() {
            observer.places[other] = place;
            let earlier = toward_pope.map_or(0, |toward| toward[other] - tricks[other]);
            *observer.entry(Part::Points, other) = capped(totals[other]);
            *observer.entry(Part::Titles, other) = capped(view.titles.map_or(0, |titles| titles[other]));
            *observer.entry(Part::TowardPope, other) = capped(earlier);
            *observer.entry(Part::Pope, other) = i8::from(view.pope == Some(other));
        }
        *observer.entry(Part::Dealer, view.dealer) = 1;
        observer.row[start(Part::Seat) + seat.index()] = 1;
        observer.row[start(Part::HandNumber)] = capped(view.hand_index());
        observer.row[start(Part::HandsTowardPope)] = capped(view.earlier_hands_toward_pope().unwrap_or(0));
        observer
    }

    /// `event` must be as the observer's seat saw it.
    #[inline]
    pub fn note(&mut self, event: Event) {
        match event {
            Event::Play { seat, card } => {
                self.mark(Part::Played, seat, Some(card), 1);
                if let Some(number) = card_number(card) {
                    self.row[start(Part::PlayedIn) + number] = self.tricks_finished.saturating_add(1);
                }
            }
            Event::Trick { seat } => {
                self.tricks_finished = self.tricks_finished.saturating_add(1);
                let tricks = self.entry(Part::Tricks, seat);
                *tricks = tricks.saturating_add(1);
            }
            Event::Show { seat, card } => self.mark(Part::Shown, seat, card, 1),
            Event::Draw { seat, card } => self.mark(Part::Received, seat, card, self.tricks_finished),
            Event::Weak { seat } => *self.entry(Part::Weak, seat) = 1,
            Event::Pass { seat } => *self.entry(Part::Passed, seat) = 1,
            Event::NoSeven { seat } => *self.entry(Part::NoSeven, seat) = 1,
            Event::Exchange { seat, cards } => {
                *self.entry(Part::TookStock, seat) = 1;
                write_cards(cards, &mut self.row[start(Part::Exchanged)..]);
            }
            Event::GiveHighest { seat, to, card } => {
                *self.entry(Part::PaidHighest, seat) = 1;
                self.mark(Part::Shown, seat, card, 1);
                self.mark(Part::Received, to, card, 1);
            }
            Event::GiveSeven { seat, to, card } => {
                *self.entry(Part::PaidSeven, seat) = 1;
                self.mark(Part::Received, to, card, 1);
            }
            Event::GiveBack { to, card, .. } => self.mark(Part::Received, to, card, 1),
        }
    }

    /// The observation after the events noted so far.
    pub fn at(&mut self, moment: &Moment) -> &[i8; SIZE] {
        let on_table = moment.trick.iter().flat_map(Trick::cards).copied().collect();
        let takers = match moment.phase {
            Phase::Play => moment.trick.map_or(self.pack, |trick| trick.beaten_by()),
            _ => CardSet::EMPTY,
        };
        write_cards(moment.hand, &mut self.row[start(Part::Hand)..]);
        write_cards(on_table, &mut self.row[start(Part::Trick)..]);
        write_cards(takers, &mut self.row[start(Part::Takers)..]);
        self.choose_one(Part::Turn, moment.turn.map(|seat| self.places[seat]));
        let phase = match moment.phase {
            Phase::Play => Some(0),
            Phase::Stock => Some(1),
            Phase::Tribute => Some(2),
            Phase::Give { .. } => Some(3),
            Phase::Over => None,
        };
        self.choose_one(Part::Phase, phase);
        &self.row
    }

    fn entry(&mut self, part: Part, seat: Seat) -> &mut i8 {
        &mut self.row[start(part) + self.places[seat]]
    }

    /// A card that was not seen leaves no mark.
    fn mark(&mut self, part: Part, seat: Seat, card: Option<Card>, value: i8) {
        if let Some(number) = card.and_then(card_number) {
            self.row[start(part) + self.places[seat] * CARD_COUNT + number] = value;
        }
    }

    #[inline]
    fn choose_one(&mut self, part: Part, chosen: Option<usize>) {
        for (index, entry) in self.row[start(part)..STARTS[part as usize + 1]].iter_mut().enumerate() {
            *entry = i8::from(chosen == Some(index));
        }
    }
}

fn capped(count: impl TryInto<i8>) -> i8 {
    count.try_into().unwrap_or(i8::MAX)
}
