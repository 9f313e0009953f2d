//! How the hand and the match stand.

use alkort_rules::{Seat, TRICKS_FOR_POPE, Tally, View};
use alkort_table::{DealerReason, Round, RunName, SheetRow};
use serde_json::json;

use super::people::{People, sum_of};
use super::screen::{FAINT, GOOD, STRONG, styled};
use crate::words::joined;

pub fn hand_heading(view: &View, people: People) -> String {
    let index = view.hand_index();
    let mut sentences = vec![people.about("deals", view.dealer, json!({ "hand": index + 1 }))];
    let round = Round::of(view.rules, index);
    if let Some((Round { number, extra, .. }, rounds)) = round.zip(view.rules.rounds()) {
        let name = match extra {
            Some(_) => people.language.word("round.extra"),
            None => people.language.text("round", json!({ "round": number, "rounds": rounds })),
        };
        sentences.push(format!("{name}."));
    }
    // Once the hand is over, the view names the next hand's Pope.
    let pope = view.pope.filter(|_| view.turn.is_some());
    sentences.extend(pope.map(|pope| people.about("terminal-pope", pope, json!({}))));
    let heading = format!("── {} ", sentences.join(" "));
    let why = DealerReason::of(view).map(|reason| people.give_reason("why-deals", reason, view.dealer));
    format!("\n{}\n{}", styled(STRONG, format!("{heading:─<72}")), why.unwrap_or_default())
}

/// The tricks of the hand in play, in one line.
pub fn tricks(view: &View, people: People) -> String {
    match view.toward_pope() {
        Some(tricks) => people.language.text(
            "terminal-tricks.toward-pope",
            json!({ "counts": people.counts(tricks), "needed": TRICKS_FOR_POPE }),
        ),
        None => people.language.text(
            "terminal-tricks",
            json!({ "counts": people.counts(view.tricks_won()), "needed": view.game().tricks_to_win() }),
        ),
    }
}

pub fn standing(view: &View, people: People) -> String {
    let (language, totals) = (people.language, view.totals());
    match (view.titles, people.you) {
        (Some(titles), _) => format!(
            "{}: {}. {}: {}.",
            language.word("standings.titles"),
            people.counts(titles),
            language.word("standings.tricks"),
            people.counts(totals)
        ),
        (None, None) => language.text(
            "terminal-points",
            json!({ "counts": people.by_side(|side| totals[side[0]]), "target": view.rules.target() }),
        ),
        (None, Some(you)) => {
            let (ours, theirs) = (totals[you], totals[people.game.left_of(you)]);
            language.text("score", json!({ "ours": ours, "theirs": theirs, "target": view.rules.target() }))
                + "."
        }
    }
}

/// What the hand that has just ended came to, and the match if that is over too.
pub fn hand_result(row: &SheetRow, view: &View, people: People) -> String {
    let mut lines = vec![String::new()];
    match row.toward_pope {
        Some(toward_pope) => {
            let counts = people.counts(row.tricks);
            lines.push(people.language.text("terminal-tricks.this-hand", json!({ "counts": counts })));
            lines.push(progress_bars(toward_pope, people));
            if row.pope_decided {
                lines.push(styled(STRONG, pope_news(row, toward_pope, people)));
                lines.push(standing(view, people));
            }
        }
        None => {
            lines.push(styled(STRONG, points_won(row, people)));
            lines.push(standing(view, people));
        }
    }
    lines.extend(row.goes_on.map(|reason| people.give_reason("why-extra-round", reason, view.dealer)));
    if let Some(winners) = &view.winners {
        let style = if winners.iter().any(|&seat| people.is_you(seat)) { GOOD } else { STRONG };
        lines.push(format!("\n{}", styled(style, as_sentence(people.about_all("match-won", winners)))));
    }
    lines.join("\n")
}

fn points_won(row: &SheetRow, people: People) -> String {
    let language = people.language;
    let who = as_sentence(people.about_all("hand-won", &row.won_by));
    match row.run.zip(row.run_name) {
        Some((run, name)) => {
            let name = match name {
                RunName::Mukur => language.word("mukur"),
                RunName::Stroka => language.word("stroka"),
            };
            format!("{name}! {who} {}", language.text("hand-run", json!({ "run": run })))
        }
        None => {
            let won = sum_of(row.tricks, &row.won_by);
            let lost = sum_of(row.tricks, people.game.seats()) - won;
            format!("{who} {}", language.text("hand-score", json!({ "won": won, "lost": lost })))
        }
    }
}

fn progress_bars(toward_pope: Tally, people: People) -> String {
    let width = people.clockwise().map(|seat| people.label(seat).chars().count()).fold(6, usize::max);
    let bar = |seat: Seat| {
        let filled = toward_pope[seat].min(TRICKS_FOR_POPE) as usize;
        let empty = styled(FAINT, "·".repeat(TRICKS_FOR_POPE as usize - filled));
        let count = people.language.text(
            "terminal-tricks.out-of",
            json!({ "tricks": toward_pope[seat], "needed": TRICKS_FOR_POPE }),
        );
        format!("  {:<width$} {}{empty} {count}", people.label(seat), "■".repeat(filled))
    };
    joined(people.clockwise().map(bar), "\n")
}

fn pope_news(row: &SheetRow, toward_pope: Tally, people: People) -> String {
    let mut sentences = match row.pope {
        Some(pope) => vec![
            match row.pope == row.pope_before {
                true => people.about("pope-stays", pope, json!({})),
                false => people.about("pope-rises", pope, json!({})),
            },
            people.about("pope-earned", pope, json!({ "tricks": toward_pope[pope] })),
        ],
        None => vec![people.language.word("no-pope"), people.language.word("no-pope.detail")],
    };
    sentences.extend(
        row.pope.zip(row.pope_reason).map(|(pope, reason)| people.give_reason("why-pope", reason, pope)),
    );
    let fall = row.pope_before.filter(|_| row.pope != row.pope_before).map(|deposed| {
        vec![
            people.about("pope-falls", deposed, json!({})),
            people.about("why-pope-falls", deposed, json!({ "tricks": toward_pope[deposed] })),
        ]
    });
    let line = |sentences: Vec<String>| joined(sentences.into_iter().map(as_sentence), " ");
    joined([sentences].into_iter().chain(fall).map(line), "\n")
}

/// That the hand is won although tricks remain, and that they can be skipped.
pub fn early_result(winners: &[Seat], people: People) -> String {
    let language = people.language;
    let offer = match people.are_several() {
        true => language.word("command-skip.offer-all"),
        false => language.word("command-skip.offer"),
    };
    format!("  {} {offer}", styled(STRONG, people.about_all("hand-decided", winners)))
}

/// The browser's titles have no full stop.
fn as_sentence(title: String) -> String {
    if title.ends_with(['.', '!']) { title } else { title + "." }
}
