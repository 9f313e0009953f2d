//! The play so far, and how well an imagined hand explains each player's part in it.

use alkort_rules::{Event, Game, Phase, View};
use multiversion::multiversion;

use super::knowledge::{Knowledge, Piles, STOCK, THROWN, number};
use super::model::Model;
use super::pack::{Cards, Place, ascending, bit, count, lowest};
use super::policy;
use super::table::Table;

/// How likely a discard is beside the cheapest: other traditional rubbish, and anything else.
const OTHER_RUBBISH: f32 = 0.5;
const WASTEFUL: f32 = 0.04;
/// Others are expected to be less sure of their choices than the policy is.
const LENIENCE: f32 = 0.5;
/// The share of anyone's cards that are put down to whim.
const WHIM: f32 = 0.1;
const MEMORY_BITS: u32 = 13;

/// One card played, and the table as it was before.
struct Turn {
    table: Table,
    card: Place,
    /// The cards played before it.
    played: Cards,
}

pub struct History {
    turns: [Vec<Turn>; 4],
    /// The table now, in the deal that the history was checked with.
    now: Table,
    /// Likelihoods already worked out, under a digest of the turn and the hand.
    remembered: Vec<(u32, f32)>,
    /// How many likelihoods have been worked out afresh.
    pub work: usize,
}

/// Who leads to the first trick.
pub fn first_leader(view: &View, known: &Knowledge, piles: &Piles) -> Option<usize> {
    let (game, pack) = (view.game(), known.pack);
    let left = game.left_of(view.dealer);
    match game {
        Game::Alkort => {
            let seats = game.clockwise_from(left).filter_map(|seat| number(game, seat));
            seats.min_by_key(|&seat| std::cmp::Reverse(pack.class[pack.shown_from(piles[seat])]))
        }
        Game::Treikort => number(game, game.right_of(view.dealer)),
        _ => number(game, left),
    }
}

impl History {
    /// Replays the view in one deal that fits what is known. `None` if it breaks the rules of play.
    pub fn of(view: &View, known: &Knowledge, piles: &Piles) -> Option<History> {
        let (pack, hands) = (known.pack, known.hands(piles));
        let whole = hands[..pack.seats].iter().all(|&hand| count(hand) == alkort_rules::HAND_SIZE);
        (whole && view.phase() == Phase::Play).then_some(())?;
        let mut table = Table::new(pack, hands, &stock(piles), 0, first_leader(view, known, piles)?);
        let mut turns: [Vec<Turn>; 4] = Default::default();
        let seat_at = |number: usize| view.game().seats()[number];

        let mut events = view.events.iter().skip_while(|event| !matches!(event, Event::Play { .. }));
        while let Some(&event) = events.next() {
            let Event::Play { seat, card } = event else { return None };
            let (card, before) = (pack.place(card)?, table);
            (seat == seat_at(table.turn) && table.legal() & bit(card) != 0 && !table.is_over())
                .then_some(())?;
            turns[table.turn].push(Turn { table, card, played: table.gone });
            table.play(card);
            if table.in_trick == 0 {
                (*events.next()? == Event::Trick { seat: seat_at(table.turn) }).then_some(())?;
            }
            for steps in 0..before.undrawn - table.undrawn {
                let drawer = seat_at(table.after(table.turn, steps));
                matches!(*events.next()?, Event::Draw { seat, .. } if seat == drawer).then_some(())?;
            }
        }
        let on_turn = table.turn == known.seat && table.hands[known.seat] == known.hand && !table.is_over();
        on_turn.then(|| History { turns, now: table, remembered: vec![(0, 0.0); 1 << MEMORY_BITS], work: 0 })
    }

    /// The table now, if the cards lie as in `piles`.
    pub fn table(&self, known: &Knowledge, piles: &Piles) -> Table {
        let mut table = self.now;
        table.hands = std::array::from_fn(|seat| held(known, piles, seat, &self.now) & !known.played);
        table.stock = stock(piles);
        table.stock.reverse();
        table.gone |= piles[THROWN];
        if known.pack.game == Game::AlkortTraditional {
            table.shown = known.hands(piles).map(|hand| known.pack.shown_from(hand) as u8);
        }
        table
    }

    /// The chance that `seat` would have played as he did, or 0 as soon as that is sure to be below `floor`.
    pub fn likelihood(&mut self, known: &Knowledge, piles: &Piles, seat: usize, floor: f64) -> f64 {
        let pack = known.pack;
        let shown = (pack.game == Game::AlkortTraditional && !self.turns[seat].is_empty()).then(|| {
            let hands = known.hands(piles);
            [seat, seat ^ 2].map(|seat| pack.shown_from(hands[seat]) as u8)
        });
        let mut product = 1.0;
        for turn in self.turns[seat].iter().rev() {
            let hand = held(known, piles, seat, &turn.table) & !turn.played;
            let start = (turn.card as u64) << 8 | shown.map_or(0, |[_, partners]| u64::from(partners));
            let digest =
                ascending(hand).fold(start, |digest, card| digest * 17 + u64::from(pack.class[card]));
            let digest = (digest ^ (turn.card as u64) << 56).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let entry = &mut self.remembered[(digest >> (64 - MEMORY_BITS)) as usize];
            let check = (digest >> 16) as u32 | 1;
            if entry.0 != check {
                let mut table = turn.table;
                table.hands[seat] = hand;
                table.gone |= piles[THROWN];
                if let Some(shown) = shown {
                    [table.shown[seat], table.shown[seat ^ 2]] = shown;
                }
                *entry = (check, chance_of_playing(&table, turn.card));
                self.work += 1;
            }
            product *= f64::from(entry.1);
            if product < floor {
                return 0.0;
            }
        }
        product
    }
}

/// The `alkort` stock, top card first.
fn stock(piles: &Piles) -> [u8; 8] {
    std::array::from_fn(|place| lowest(piles[STOCK + place]) as u8)
}

/// Every card that `seat` had received by the time of `table`.
fn held(known: &Knowledge, piles: &Piles, seat: usize, table: &Table) -> Cards {
    let drawn = if known.pack.game == Game::Alkort { 8 - table.undrawn } else { 0 };
    let draws = (STOCK..STOCK + drawn).filter(|&pile| known.owners[pile] == Some(seat));
    draws.fold(known.hands(piles)[seat], |hand, pile| hand | piles[pile])
}

/// A lenient reading of the policy, since the player may be anyone: no legal card is ruled out.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn chance_of_playing(table: &Table, card: Place) -> f32 {
    let (pack, legal, rivals) = (table.pack, table.legal(), table.rivals());
    let alike = |card: Place, among: Cards| {
        ascending(among)
            .fold(0, |set, other| set | Cards::from(pack.interchangeable(card, other, rivals)) << other)
    };
    let losers = legal & !table.takers & !pack.sevens;
    // The policy weighs kinds of play; this card has a share of its kind.
    let (kind, share) = if losers & bit(card) == 0 {
        let equals = alike(card, legal & !losers);
        (equals, 1.0 / count(equals) as f32)
    } else {
        let cheapest = alike(lowest(losers), losers);
        let unordered = if pack.game.is_traditional_alkort() { losers & pack.rubbish & !cheapest } else { 0 };
        let weight = |cards: Cards| {
            count(cards & cheapest) as f32
                + OTHER_RUBBISH * count(cards & unordered) as f32
                + WASTEFUL * count(cards & !cheapest & !unordered) as f32
        };
        (losers, weight(bit(card)) / weight(losers))
    };
    let choices = policy::choices(&Model::of(pack.game).policy, table, LENIENCE);
    let of_kind = (0..choices.len).filter(|&index| kind & bit(choices.cards[index]) != 0);
    let chance: f32 = of_kind.map(|index| choices.chances[index]).sum();
    (1.0 - WHIM) * chance * share + WHIM / count(legal) as f32
}
