//! `regular`: plays the card whose chance of this trick most exceeds its worth for a later one.

use alkort_rules::{Card, CardSet, Game, Move, Phase, Seat, View};

use crate::situation::Situation;

/// The weights of the rule of thumb, found by playing it against itself.
#[derive(Clone, Copy)]
struct Style {
    /// What a trick won by leading counts.
    led: f32,
    /// What a trick taken over from another card counts.
    taken: f32,
    /// What a trick left to a partner who can take it counts.
    left: f32,
    /// What the hope of a later trick counts.
    later: f32,
    /// How much of a beaten card's worth comes back, since it drew a better one.
    forcing: f32,
    /// How often an opponent who can beat a card does so.
    keenness: f32,
    /// A card is as likely as not to win a trick when this many better ones a trick are out.
    even_odds: f32,
}

impl Style {
    #[rustfmt::skip]
    fn of(game: Game) -> Style {
        match game {
            Game::Alkort =>
                Style { led: 0.83, taken: 1.1, left: 1.3, later: 0.86, forcing: 0.63, keenness: 0.75, even_odds: 0.72 },
            Game::AlkortTraditional =>
                Style { led: 1.7, taken: 1.6, left: 1.3, later: 0.8, forcing: 0.0, keenness: 0.97, even_odds: 1.5 },
            Game::AlkortTwo =>
                Style { led: 0.78, taken: 1.0, left: 0.0, later: 0.88, forcing: 0.44, keenness: 0.74, even_odds: 0.52 },
            Game::Treikort | Game::TreikortTraditional =>
                Style { led: 1.47, taken: 0.96, left: 0.0, later: 1.26, forcing: -0.22, keenness: 0.97, even_odds: 1.12 },
        }
    }
}

/// The view's `legal` must be strongest first.
pub(crate) fn choose(view: &View, me: Seat) -> Option<Move> {
    let cards: CardSet = view.legal.iter().filter_map(|choice| choice.card()).collect();
    let ranking = view.rules.ranking();
    match view.phase() {
        // Eight fresh cards will very likely win a trick, and then a seven wins another.
        Phase::Stock => (cards & CardSet::SEVENS).first().or(ranking.highest(cards)).map(Move::Keep),
        Phase::Tribute => chief_rival(view).map(Move::Take),
        Phase::Give { .. } => {
            ranking.sorted(cards - CardSet::SEVENS).last().copied().or(cards.first()).map(Move::Give)
        }
        Phase::Play => play(&Situation::new(view, me), cards).map(Move::Play),
        Phase::Over => None,
    }
}

/// Losing his best card hurts more than losing a seven, so it falls on whoever is nearest thirteen.
fn chief_rival(view: &View) -> Option<Seat> {
    let (toward, totals) = (view.toward_pope()?, view.totals());
    let payers = view.legal.iter().filter_map(|&choice| match choice {
        Move::Take(seat) => Some(seat),
        _ => None,
    });
    payers.max_by_key(|&seat| (toward[seat], view.titles.map(|titles| titles[seat]), totals[seat]))
}

fn play(situation: &Situation, legal: CardSet) -> Option<Card> {
    if situation.winning.is_none()
        && let Some(seven) = (legal & CardSet::SEVENS).first()
    {
        return Some(seven);
    }
    let settled = situation.partners_card().is_some_and(|card| situation.is_safe(card));
    let merit = |card| {
        let gain = if settled { 0.0 } else { stake(situation) * gain(situation, card) };
        gain - Style::of(situation.game).later * worth(situation, card)
    };
    // `max_by` keeps the last of equals, which is the weakest.
    let merits = situation.ranking.sorted(legal).into_iter().map(|card| (card, merit(card)));
    merits.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(card, _)| card)
}

/// What this trick is worth beside an ordinary one: more while a múkur or stroka is in the making.
fn stake(situation: &Situation) -> f32 {
    let run = if situation.ours.min(situation.theirs) == 0 { situation.ours + situation.theirs } else { 0 };
    if situation.game.is_traditional_alkort() && run >= 2 { run as f32 } else { 1.0 }
}

/// The tricks that playing `card` now is likely to bring the side, this one and sevens cashed after it.
fn gain(situation: &Situation, card: Card) -> f32 {
    let style = Style::of(situation.game);
    let holds_up = |winning| -> f32 {
        let threats = situation.threats_to(winning);
        let beats = |seat| style.keenness * situation.inference.odds_of_any(seat, threats);
        situation.opponents_to_come().map(|seat| 1.0 - beats(seat)).product()
    };
    let rescue = situation.partner_to_come().map_or(0.0, |partner| {
        let to_beat = situation.winning.map_or(card, |(_, winning)| winning);
        style.left * situation.inference.odds_of_any(partner, situation.threats_to(to_beat))
    });
    if !situation.takers.contains(card) {
        return situation.partners_card().map_or(rescue, holds_up);
    }
    let rest = situation.hand.without(card);
    let stranded = (rest & CardSet::SEVENS).len() as f32 * (1.0 - odds_of_lead(situation, rest));
    let wins = holds_up(card);
    let trick = if situation.winning.is_none() { style.led } else { style.taken };
    wins * (trick + stranded) + (1.0 - wins) * (rescue + style.forcing * worth(situation, card))
}

/// How likely `card` is to win a trick if it is kept.
fn worth(situation: &Situation, card: Card) -> f32 {
    if card.is_seven() {
        return odds_of_lead(situation, situation.hand);
    }
    let (game, ranking) = (situation.game, situation.ranking);
    let better = ranking.beaten_by(card);
    let level = ranking.pack() - better - CardSet::SEVENS;
    let level: CardSet = level.iter().filter(|&other| !ranking.beats(card, other)).collect();
    let out = |cards| -> f32 {
        let others = game.clockwise_from(situation.me).skip(1);
        others.map(|seat| situation.inference.expected_count(seat, cards)).sum()
    };
    let tricks_left = game.tricks() as f32 - (situation.ours + situation.theirs + 1) as f32;
    let crowding = (out(better) + out(level) / 2.0) / (Style::of(game).even_odds * tricks_left.max(1.0));
    1.0 / (1.0 + crowding * crowding * crowding)
}

/// How likely one of `cards` is to win a trick, without which a seven is worthless.
fn odds_of_lead(situation: &Situation, cards: CardSet) -> f32 {
    1.0 - (cards - CardSet::SEVENS).iter().map(|card| 1.0 - worth(situation, card)).product::<f32>()
}
