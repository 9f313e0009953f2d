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
    eagerness: f32,
    /// How many better cards may be out, for each trick left, before a card's worth falls away.
    tolerance: f32,
    /// How much the first few better cards take from its worth.
    steepness: f32,
    /// What a seven counts if it gets to be led.
    seven: f32,
}

impl Style {
    /// Each rule set was tuned on its own.
    fn of(game: Game) -> Style {
        let [led, taken, left, later, forcing, eagerness, tolerance, steepness, seven] = match game {
            Game::Alkort => [0.86, 1.27, 1.51, 1.03, 0.60, 0.54, 0.56, 1.23, 0.88],
            Game::AlkortTraditional => [0.91, 1.73, 1.36, 0.92, 0.32, 0.89, 0.72, 0.75, 0.67],
            Game::AlkortTwo => [0.83, 0.99, 0.0, 1.07, 0.48, 0.83, 0.73, 0.79, 0.99],
            Game::Treikort | Game::TreikortTraditional => {
                [0.91, 1.08, 0.0, 1.16, 0.15, 0.53, 0.55, 0.86, 1.24]
            }
        };
        Style { led, taken, left, later, forcing, eagerness, tolerance, steepness, seven }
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
    let prospects = Prospects::new(situation);
    let settled = situation.partners_card().is_some_and(|card| situation.is_safe(card));
    let merit = |card| {
        let gain = if settled { 0.0 } else { trick_weight(situation) * prospects.gain(card) };
        gain + prospects.style.later * prospects.tricks_from(situation.hand.without(card))
    };
    // `max_by` keeps the last of equals, which is the weakest.
    let merits = situation.ranking.sorted(legal).into_iter().map(|card| (card, merit(card)));
    merits.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(card, _)| card)
}

/// What this trick is worth beside an ordinary one: more while a múkur or stroka is in the making.
fn trick_weight(situation: &Situation) -> f32 {
    let run = if situation.ours.min(situation.theirs) == 0 { situation.ours + situation.theirs } else { 0 };
    if situation.game.runs_score() && run >= 2 { run as f32 } else { 1.0 }
}

struct Prospects<'a> {
    situation: &'a Situation,
    style: Style,
    /// How likely each card held is to win a trick if it is kept, sevens apart.
    worth: [f32; Card::COUNT],
}

impl Prospects<'_> {
    fn new(situation: &Situation) -> Prospects<'_> {
        let (game, ranking, style) = (situation.game, situation.ranking, Style::of(situation.game));
        let others = || game.clockwise_from(situation.me).skip(1);
        let out: Vec<(Card, f32)> = (situation.unseen() - CardSet::SEVENS)
            .iter()
            .map(|card| (card, others().map(|seat| situation.inference.odds(seat, card)).sum()))
            .collect();
        let tricks_left = game.tricks() as f32 - (situation.ours + situation.theirs + 1) as f32;
        let mut worth = [0.0; Card::COUNT];
        for card in situation.hand - CardSet::SEVENS {
            let rivalry =
                |&(other, odds): &(Card, f32)| match (ranking.beats(other, card), ranking.beats(card, other))
                {
                    (true, _) => odds,
                    (_, true) => 0.0,
                    _ => odds / 2.0,
                };
            let competition = out.iter().map(rivalry).sum::<f32>() / (style.tolerance * tricks_left.max(1.0));
            worth[card.index()] = 1.0 / (1.0 + competition * (style.steepness + competition * competition));
        }
        Prospects { situation, style, worth }
    }

    /// The tricks that `cards` are likely to win later.
    fn tricks_from(&self, cards: CardSet) -> f32 {
        let own: f32 = cards.iter().map(|card| self.worth[card.index()]).sum();
        own + self.style.seven * (cards & CardSet::SEVENS).len() as f32 * self.odds_of_lead(cards)
    }

    /// How likely one of `cards` is to win a trick, without which a seven is worthless.
    fn odds_of_lead(&self, cards: CardSet) -> f32 {
        // Squared, since the lead must also come before the sevens are thrown away.
        let wins = |card: Card| self.worth[card.index()] * self.worth[card.index()];
        1.0 - cards.iter().map(|card| 1.0 - wins(card)).product::<f32>()
    }

    /// The tricks that playing `card` now is likely to bring the side: this one, and sevens cashed after it.
    fn gain(&self, card: Card) -> f32 {
        let Prospects { situation, style, .. } = self;
        let chance_to_hold = |winning| -> f32 {
            let threats = situation.threats_to(winning);
            let beats = |seat| style.eagerness * situation.inference.odds_of_any(seat, threats);
            situation.opponents_to_come().map(|seat| 1.0 - beats(seat)).product()
        };
        let partners_chance = situation.partner_to_come().map_or(0.0, |partner| {
            let to_beat = situation.winning.map_or(card, |(_, winning)| winning);
            style.left * situation.inference.odds_of_any(partner, situation.threats_to(to_beat))
        });
        if !situation.takers.contains(card) {
            return situation.partners_card().map_or(partners_chance, chance_to_hold);
        }
        let rest = situation.hand.without(card);
        let freed = style.seven * (rest & CardSet::SEVENS).len() as f32 * (1.0 - self.odds_of_lead(rest));
        let trick = if situation.winning.is_none() { style.led } else { style.taken };
        let wins = chance_to_hold(card);
        wins * (trick + freed) + (1.0 - wins) * (partners_chance + style.forcing * self.worth[card.index()])
    }
}
