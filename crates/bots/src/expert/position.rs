//! Card play in one imagined deal: the rules crate's [`Position`] in a form that is quicker to play, with
//! the clues from earlier play that the policy reads. The tests play the two side by side.

use alkort_rules::Position;

use super::cards::{PackCard, PackSet};
use super::pack::{Pack, Player, partner};

/// How a hand ends, or is expected to.
/// - Where tricks score: the tricks of players 0, 1 and 2.
/// - Otherwise: the points of player 0's side less the other side's, then its tricks less theirs, then 0.
pub type Outcome = [f32; 3];

/// The cards that can be drawn, top first.
pub type Stock = [PackCard; 8];

#[derive(Clone, Copy)]
pub struct CompactPosition {
    pub pack: &'static Pack,
    pub hands: [PackSet; 4],
    /// The cards that everyone knows to be out of play.
    pub gone: PackSet,
    pub stock: Stock,
    /// How many cards at the end of `stock` are still to be drawn.
    pub undrawn: usize,
    pub turn: Player,
    /// How many cards the current trick has.
    pub in_trick: usize,
    pub winner: Player,
    winning_card: PackCard,
    /// The cards that would take the trick over.
    pub takers: PackSet,
    pub won: [u8; 4],
    pub tricks_played: usize,
    opening_run: u8,
    /// Each player's highest card at the start, in the games that show it.
    pub shown: [PackCard; 4],
    /// The last card that each player threw away, which suggests that he has none lower.
    pub discarded: [Option<PackCard>; 4],
    /// The lowest opponent's card that each player left unbeaten, which suggests that he cannot beat it.
    pub left_unbeaten: [Option<PackCard>; 4],
}

impl CompactPosition {
    /// Before the first lead.
    pub fn new(pack: &'static Pack, hands: [PackSet; 4], stock: Stock, leader: Player) -> CompactPosition {
        let shows = pack.game.shows_highest();
        CompactPosition {
            pack,
            hands,
            gone: PackSet::EMPTY,
            stock,
            undrawn: pack.game.drawing_tricks() * pack.players,
            turn: leader,
            in_trick: 0,
            winner: leader,
            winning_card: PackCard::default(),
            takers: pack.all,
            won: [0; 4],
            tricks_played: 0,
            opening_run: 0,
            shown: hands.map(|hand| if shows { pack.highest(hand) } else { PackCard::default() }),
            discarded: [None; 4],
            left_unbeaten: [None; 4],
        }
    }

    /// The same position as `first_lead`, in which no card has been played.
    pub fn from_first_lead(pack: &'static Pack, first_lead: &Position) -> CompactPosition {
        let mut hands = [PackSet::EMPTY; 4];
        for (hand, &seat) in hands.iter_mut().zip(pack.game.seats()) {
            *hand = pack.pack_set(first_lead.held(seat));
        }
        let mut stock = Stock::default();
        for (slot, &card) in stock.iter_mut().zip(first_lead.stock()) {
            *slot = pack.pack_card(card).expect("the stock is of the pack");
        }
        let leader = pack.player(first_lead.trick().leader()).expect("the leader is in the game");
        CompactPosition::new(pack, hands, stock, leader)
    }

    /// The player `steps` seats clockwise from the one on turn.
    #[inline(always)]
    pub fn player_in(&self, steps: usize) -> Player {
        self.pack.player_after(self.turn, steps)
    }

    /// The cards of the player on turn.
    #[inline(always)]
    pub fn hand(&self) -> PackSet {
        self.hands[self.turn]
    }

    /// How many cards have been drawn.
    pub fn drawn(&self) -> usize {
        self.pack.game.drawing_tricks() * self.pack.players - self.undrawn
    }

    /// The tricks of `player`'s side, and those of everyone else.
    #[inline(always)]
    pub fn score(&self, player: Player) -> (usize, usize) {
        let partners = if self.pack.has_partners() { self.won[partner(player)] } else { 0 };
        let ours = usize::from(self.won[player] + partners);
        (ours, self.tricks_played - ours)
    }

    #[inline(always)]
    pub fn legal(&self) -> PackSet {
        let is_first_lead = self.tricks_played == 0 && self.in_trick == 0;
        if is_first_lead { self.hand() - self.pack.sevens } else { self.hand() }
    }

    /// The cards that the player on turn neither holds nor knows to be out of play.
    #[inline(always)]
    pub fn unseen(&self) -> PackSet {
        self.pack.all - self.gone - self.hand()
    }

    /// His cards that would lose this trick, sevens aside.
    #[inline(always)]
    pub fn discards(&self) -> PackSet {
        self.legal() - self.pack.sevens - self.takers
    }

    /// The cards that one of his may yet have to meet.
    #[inline(always)]
    pub fn rivals(&self) -> PackSet {
        self.unseen() | PackSet::of_if(self.winning_card, self.in_trick > 0 && !self.takers.is_empty())
    }

    #[inline(always)]
    pub fn play(&mut self, card: PackCard) {
        let (pack, player) = (self.pack, self.turn);
        self.hands[player] -= PackSet::of(card);
        self.gone |= PackSet::of(card);
        if self.takers.contains(card) {
            let is_led_seven = self.in_trick == 0 && pack.sevens.contains(card);
            (self.winner, self.winning_card) = (player, card);
            self.takers = if is_led_seven { PackSet::EMPTY } else { pack.beaten_by[card] };
        } else {
            self.note_losing_card(card);
        }
        self.in_trick += 1;
        self.turn = self.player_in(1);
        if self.in_trick == pack.players {
            self.finish_trick();
        }
    }

    #[inline(always)]
    fn note_losing_card(&mut self, card: PackCard) {
        let (pack, player, winning) = (self.pack, self.turn, self.winning_card);
        if !pack.sevens.contains(card) {
            self.discarded[player] = Some(card);
        }
        let partner_is_winning = pack.has_partners() && self.winner == partner(player);
        if !self.takers.is_empty() && !partner_is_winning {
            self.left_unbeaten[player] =
                Some(self.left_unbeaten[player].map_or(winning, |low| low.min(winning)));
        }
    }

    #[inline(always)]
    fn finish_trick(&mut self) {
        self.won[self.winner] += 1;
        self.tricks_played += 1;
        (self.turn, self.in_trick, self.takers) = (self.winner, 0, self.pack.all);
        let (_, theirs) = self.score(self.winner);
        if theirs == 0 {
            self.opening_run += 1;
        }
        if self.undrawn > 0 {
            for steps in 0..self.pack.players {
                let drawn = self.stock[self.stock.len() - self.undrawn];
                self.hands[self.player_in(steps)] |= PackSet::of(drawn);
                self.undrawn -= 1;
            }
        }
    }

    #[inline(always)]
    pub fn is_over(&self) -> bool {
        let (ours, theirs) = self.score(0);
        self.hand().is_empty() || self.pack.game.stops_early(ours as u32, theirs as u32)
    }

    /// Whether one side has the tricks that win the hand.
    #[inline(always)]
    pub fn is_decided(&self) -> bool {
        let (ours, theirs) = self.score(0);
        self.pack.game.tricks_to_win().is_some_and(|enough| ours.max(theirs) as u32 >= enough)
    }

    /// The outcome of a hand that is over.
    pub fn outcome(&self) -> Outcome {
        let game = self.pack.game;
        if game.tricks_score() {
            return [0, 1, 2].map(|player| self.won[player].into());
        }
        let (ours, theirs) = self.score(0);
        let points = |tricks: usize| game.points(tricks as u32, self.opening_run.into()) as f32;
        [points(ours) - points(theirs), ours as f32 - theirs as f32, 0.0]
    }

    /// What `player` plays for in a single hand: its result, and a little for each trick.
    #[inline(always)]
    pub fn utility(&self, outcome: Outcome, player: Player) -> f32 {
        const TRICK_WORTH: f32 = 0.02;
        if self.pack.game.tricks_score() {
            return outcome[player];
        }
        let [points, tricks, _] = outcome;
        side_sign(player) * (points + TRICK_WORTH * tricks)
    }
}

/// 1 for player 0's side and -1 for the other.
#[inline(always)]
pub fn side_sign(player: Player) -> f32 {
    if player.is_multiple_of(2) { 1.0 } else { -1.0 }
}
