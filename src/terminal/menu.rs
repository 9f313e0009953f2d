//! The player's choices, numbered, with his hand laid out by strength.

use alkort_rules::{Card, Move, Phase, Tier, View};
use alkort_table::{Rung, Scene, Setup};
use serde_json::json;

use super::people::People;
use super::score;
use super::screen::{FAINT, GOOD, STRONG, styled};
use crate::words::joined;

const CARDS_IN_ROW: usize = 6;

pub struct Menu {
    /// The legal moves, in the order of their numbers.
    pub moves: Vec<Move>,
    pub text: String,
    pub prompt: String,
}

impl Menu {
    pub fn new(view: &View, people: People, offers_hint: bool) -> Menu {
        let language = people.language;
        let (question, asked) = question(view, people);
        let mut moves = Vec::new();
        let mut lines = vec![question];
        let ladder = Setup::of(view.rules).ladder;
        for row in rows(view, &ladder) {
            for (index, cards) in row.chunks(CARDS_IN_ROW).enumerate() {
                let label =
                    if index == 0 { language.word(group_of(cards[0], &ladder)) } else { String::new() };
                let cells = joined(cards.iter().map(|&card| cell(view, card, &mut moves, people)), " ");
                let note = seven_note(view, people).filter(|_| cards[0].is_seven());
                let note = note.map(|note| styled(FAINT, format!(" ({note})"))).unwrap_or_default();
                lines.push(format!("  {} {cells}{note}", styled(FAINT, format!("{label:<15}"))));
            }
        }
        for &choice in view.legal.iter().filter(|choice| choice.card().is_none()) {
            moves.push(choice);
            lines.push(format!("  [{}] {}", moves.len(), move_label(choice, view.phase(), people)));
        }
        let mut answers = vec![if moves.len() == 1 { "1".to_owned() } else { format!("1-{}", moves.len()) }];
        if Scene::of(view).decided.is_some() {
            answers.push(language.word("command-skip"));
        }
        answers.extend(offers_hint.then(|| language.word("command-hint")));
        answers.push(language.word("command-help"));
        let prompt = format!("{} ({}): ", styled(STRONG, asked), answers.join(", "));
        Menu { moves, text: lines.join("\n"), prompt }
    }
}

/// What is being asked: in full, and as a prompt.
fn question(view: &View, people: People) -> (String, String) {
    let language = people.language;
    match view.phase() {
        Phase::Stock => (language.word("prompt-stock.you"), language.word("terminal-ask.stock")),
        Phase::Tribute => (language.word("prompt-tribute.you"), language.word("terminal-ask.tribute")),
        Phase::Give { to } => (
            language.text("prompt-give.you", json!({ "to": people.name(to) })),
            language.word("terminal-ask.give"),
        ),
        Phase::Play | Phase::Over => {
            let tricks = styled(FAINT, score::tricks(view, people));
            let Some((trick, (seat, card))) = view.trick().and_then(|trick| Some((trick, trick.winning()?)))
            else {
                return (format!("\n{tricks}"), language.word("terminal-ask.lead"));
            };
            let winning = match people.is_ours(seat) {
                true => language.text("partner-winning", json!({ "card": card })),
                false => people.about("winning", seat, json!({ "card": card })),
            };
            let outlook = match view.hand.iter().any(|&card| trick.beaten_by().contains(card)) {
                true => language.text("terminal-outlook.can-beat", json!({ "mark": styled(GOOD, "*") })),
                false if trick.cards()[0].is_seven() => language.word("reason-led-seven"),
                false => language.word("terminal-outlook.cannot-beat"),
            };
            (format!("  {winning} {outlook}\n  {tricks}"), language.word("terminal-ask.follow"))
        }
    }
}

/// The hand in groups from the strongest. Sevens come first when one can be led, and otherwise last.
fn rows(view: &View, ladder: &[Rung]) -> Vec<Vec<Card>> {
    let (sevens, others): (Vec<Card>, Vec<Card>) = view.hand.iter().partition(|card| card.is_seven());
    let groups = others.chunk_by(|&one, &other| group_of(one, ladder) == group_of(other, ladder));
    let mut rows: Vec<Vec<Card>> = groups.map(<[Card]>::to_vec).collect();
    let can_lead =
        view.trick().is_none() && sevens.iter().any(|&card| view.legal.contains(&Move::Play(card)));
    rows.insert(if can_lead { 0 } else { rows.len() }, sevens);
    rows
}

/// Numbers the card if it can be chosen.
fn cell(view: &View, card: Card, moves: &mut Vec<Move>, people: People) -> String {
    let face = people.language.card(card);
    let Some(&choice) = view.legal.iter().find(|choice| choice.card() == Some(card)) else {
        return format!("    {face} ");
    };
    moves.push(choice);
    let beats = view.trick().is_some_and(|trick| trick.beaten_by().contains(card));
    let mark = if beats { styled(GOOD, "*") } else { " ".to_owned() };
    format!("[{}] {face}{mark}", moves.len())
}

/// The message that names the card's part of the ranking.
fn group_of(card: Card, ladder: &[Rung]) -> &'static str {
    let rung = ladder.iter().find(|rung| rung.cards.contains(&card)).expect("every card has a rung");
    match rung.tier {
        Tier::Top => "ladder-top",
        Tier::Ranked if rung.strong => "ladder-high",
        Tier::Ranked => "ladder-low",
        Tier::Seven => "ladder-seven",
        Tier::Rubbish => "ladder-rubbish",
    }
}

fn seven_note(view: &View, people: People) -> Option<String> {
    let language = people.language;
    (view.phase() == Phase::Play).then(|| match (view.trick(), view.tricks().is_empty()) {
        (Some(_), _) => language.word("terminal-sevens.following"),
        (None, true) => language.word("terminal-sevens.barred"),
        (None, false) => language.word("terminal-sevens.leading"),
    })
}

/// A move as something to do: "Play K♦".
pub fn move_label(choice: Move, phase: Phase, people: People) -> String {
    let language = people.language;
    match choice {
        Move::Play(card) => language.text("move-play", json!({ "card": card })),
        Move::Keep(card) => language.text("move-keep", json!({ "card": card })),
        Move::Give(card) => language.text("move-give", json!({ "card": card })),
        Move::Take(seat) => people.about("move-take", seat, json!({})),
        Move::Pass if phase == Phase::Tribute => language.word("move-pass.tribute"),
        Move::Pass => language.word("move-pass.stock"),
    }
}
