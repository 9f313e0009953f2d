//! The player's choices, numbered, with his hand laid out by strength.

use alkort_rules::{Card, Game, Move, Phase, Tier, View};

use super::score;
use super::screen::{FAINT, GOOD, STRONG, styled};
use super::voice::Voice;
use crate::words::joined;

const CARDS_IN_ROW: usize = 6;

pub struct Menu {
    /// The legal moves, in the order of their numbers.
    pub moves: Vec<Move>,
    pub text: String,
    pub prompt: String,
}

impl Menu {
    pub fn new(view: &View, voice: Voice) -> Menu {
        let (question, asked) = question(view, voice);
        let mut moves = Vec::new();
        let mut lines = vec![question];
        for row in rows(view) {
            for (index, cards) in row.chunks(CARDS_IN_ROW).enumerate() {
                let label = if index == 0 { tier_name(view, cards[0]) } else { "" };
                let cells = joined(cards.iter().map(|&card| cell(view, card, &mut moves)), " ");
                let note = seven_note(view).filter(|_| cards[0].is_seven());
                let note = note.map(|note| format!(" {}", styled(FAINT, note))).unwrap_or_default();
                lines.push(format!("  {} {cells}{note}", styled(FAINT, format!("{label:<8}"))));
            }
        }
        for &choice in view.legal.iter().filter(|choice| choice.card().is_none()) {
            moves.push(choice);
            lines.push(format!("  [{}] {}", moves.len(), spelled_out(choice, view.game())));
        }
        let numbers = if moves.len() == 1 { "1".to_owned() } else { format!("1-{}", moves.len()) };
        let prompt = format!("{} ({numbers}, hint, help): ", styled(STRONG, asked));
        Menu { moves, text: lines.join("\n"), prompt }
    }
}

/// What is being asked: in full, and as a prompt.
fn question(view: &View, voice: Voice) -> (String, &'static str) {
    match view.phase() {
        Phase::Stock => {
            ("You may keep one card and swap the other eight for the stock.".to_owned(), "Card to keep")
        }
        Phase::Tribute => (
            "As Pope you may take one player's highest card, then a seven from the other if he has one. \
             You give each a card of your choice in return."
                .to_owned(),
            "Tribute",
        ),
        Phase::Give { to } => (format!("Give {to:#} any card in return."), "Card to give"),
        Phase::Play | Phase::Over => {
            let tricks = styled(FAINT, score::tricks(view, voice));
            let Some((trick, (seat, card))) = view.trick().and_then(|trick| Some((trick, trick.winning()?)))
            else {
                return (format!("\n{tricks}"), "Your lead");
            };
            let outlook = match view.hand.iter().any(|&card| trick.beaten_by().contains(card)) {
                true => format!("Cards marked {} beat it.", styled(GOOD, "*")),
                false if trick.cards()[0].is_seven() => "A led seven cannot be beaten.".to_owned(),
                false => "You cannot beat it.".to_owned(),
            };
            let winning = voice.does_for_side(seat, "are");
            (format!("  {winning} winning with {card:#}. {outlook}\n  {tricks}"), "Your card")
        }
    }
}

/// The hand in tiers from the strongest. Sevens come first when one can be led, and otherwise last.
fn rows(view: &View) -> Vec<Vec<Card>> {
    let ranking = view.rules.ranking();
    let (sevens, others): (Vec<Card>, Vec<Card>) = view.hand.iter().partition(|card| card.is_seven());
    let tiers = others.chunk_by(|&one, &other| ranking.tier(one) == ranking.tier(other));
    let mut rows: Vec<Vec<Card>> = tiers.map(<[Card]>::to_vec).collect();
    let can_lead =
        view.trick().is_none() && sevens.iter().any(|&card| view.legal.contains(&Move::Play(card)));
    rows.insert(if can_lead { 0 } else { rows.len() }, sevens);
    rows
}

/// Numbers the card if it can be chosen.
fn cell(view: &View, card: Card, moves: &mut Vec<Move>) -> String {
    let Some(&choice) = view.legal.iter().find(|choice| choice.card() == Some(card)) else {
        return format!("    {card:#} ");
    };
    moves.push(choice);
    let beats = view.trick().is_some_and(|trick| trick.beaten_by().contains(card));
    let mark = if beats { styled(GOOD, "*") } else { " ".to_owned() };
    format!("[{}] {card:#}{mark}", moves.len())
}

fn tier_name(view: &View, card: Card) -> &'static str {
    match view.rules.ranking().tier(card) {
        Tier::Top => "top",
        Tier::Ranked if view.game() == Game::Alkort => "aces",
        Tier::Ranked => "middle",
        Tier::Seven => "sevens",
        Tier::Rubbish => "rubbish",
    }
}

fn seven_note(view: &View) -> Option<&'static str> {
    (view.phase() == Phase::Play).then(|| match (view.trick(), view.tricks().is_empty()) {
        (Some(_), _) => "(strong only when led)",
        (None, true) => "(win a trick first)",
        (None, false) => "(unbeatable now)",
    })
}

/// A move as something to do: "play K♦".
pub fn spelled_out(choice: Move, game: Game) -> String {
    match choice {
        Move::Play(card) => format!("play {card:#}"),
        Move::Keep(card) => format!("keep {card:#} and take the stock"),
        Move::Give(card) => format!("give {card:#}"),
        Move::Take(seat) => format!("take {seat:#}'s highest card"),
        Move::Pass if game.is_treikort() => "pass, and take no tribute".to_owned(),
        Move::Pass => "pass, and play this hand".to_owned(),
    }
}
