//! How the hand and the match stand.

use alkort_rules::{Match, ROUND_HANDS, Seat, TRICKS_FOR_POPE, Tally, View};

use super::screen::{FAINT, GOOD, STRONG, styled};
use super::voice::Voice;
use crate::words::{counted, joined};

pub fn hand_heading(view: &View, voice: Voice) -> String {
    let index = view.hand_index();
    let round = view.rules.rounds().map(|rounds| match index / ROUND_HANDS + 1 {
        round if round > rounds as usize => format!(" · round {round}, for want of a Pope"),
        round => format!(" · round {round} of {rounds}"),
    });
    let pope = view.pope.filter(|_| view.turn.is_some());
    let pope = pope.map(|pope| format!(" · {} Pope", voice.does(pope, "are")));
    let (dealer, round) = (voice.does(view.dealer, "deal"), round.unwrap_or_default());
    let heading = format!("── Hand {}{round} · {dealer}{} ", index + 1, pope.unwrap_or_default());
    format!("\n{}", styled(STRONG, format!("{heading:─<72}")))
}

/// The tricks of the hand in play, in one line.
pub fn tricks(view: &View, voice: Voice) -> String {
    match view.toward_pope() {
        Some(tricks) => format!("Tricks toward {TRICKS_FOR_POPE}: {}.", voice.shared(tricks)),
        None => {
            let needed = view.game().tricks() / 2 + 1;
            format!("Tricks: {}; {needed} win the hand.", voice.summed(view.tricks_won()))
        }
    }
}

pub fn standing(view: &View, voice: Voice) -> String {
    let totals = voice.shared(view.totals());
    match (view.titles, view.rules.target()) {
        (Some(titles), _) => format!("Titles: {}. Tricks in finished hands: {totals}.", voice.shared(titles)),
        (None, Some(target)) if view.winners.is_none() => {
            format!("Score: {totals}; the first to {target} wins.")
        }
        (None, _) => format!("Score: {totals}."),
    }
}

/// What the hand that has just ended came to, and the match if that is over too.
pub fn hand_result(view: &View, voice: Voice) -> String {
    let mut lines = vec![String::new()];
    match view.toward_pope() {
        Some(toward) => {
            lines.push(format!("Tricks this hand: {}.", voice.shared(view.tricks_won())));
            lines.push(progress(toward, voice));
            lines.extend(papacy(view, voice));
        }
        None => lines.extend(alkort_result(view, voice)),
    }
    if view.titles.is_none() || pope_was_decided(view) {
        lines.push(standing(view, voice));
    }
    if let Some(winners) = &view.winners {
        let shared = view.game().is_treikort() && winners.len() > 1;
        let result = voice.all_do(winners, if shared { "share" } else { "win" });
        lines.push(match winners.contains(&voice.me) {
            true => format!("\n{}", styled(GOOD, format!("{result} the match!"))),
            false => format!("\n{}", styled(STRONG, format!("{result} the match."))),
        });
    }
    lines.join("\n")
}

fn alkort_result(view: &View, voice: Voice) -> Option<String> {
    let (points, won) = (view.past.last()?, view.tricks_won());
    let side = voice.sides().into_iter().find(|side| points[side[0]] > 0)?;
    let tricks: u32 = side.iter().map(|&seat| won[seat]).sum();
    let others = view.tricks().len() as u32 - tricks;
    let bonus = match points[side[0]] {
        1 => String::new(),
        5 => " Múkur! The first five tricks score 5.".to_owned(),
        run => format!(" Stroka! The first {run} tricks score {run}."),
    };
    let result = format!(
        "{} the hand, {} to {others}.",
        voice.all_do(&side, "win"),
        counted(tricks as usize, "trick")
    );
    Some(styled(STRONG, result + &bonus))
}

fn progress(toward: Tally, voice: Voice) -> String {
    let bar = |seat: Seat| {
        let filled = toward[seat].min(TRICKS_FOR_POPE) as usize;
        let empty = styled(FAINT, "·".repeat(TRICKS_FOR_POPE as usize - filled));
        format!(
            "  {:<5} {}{empty} {} of {TRICKS_FOR_POPE}",
            voice.subject(seat),
            "■".repeat(filled),
            toward[seat]
        )
    };
    joined(voice.game.clockwise_from(voice.me).map(bar), "\n")
}

fn pope_was_decided(view: &View) -> bool {
    Match::new(view.rules).decides_pope(view.hand_index())
}

fn papacy(view: &View, voice: Voice) -> Option<String> {
    let news = match view.pope {
        Some(pope) => format!("{} Pope, which earns a title.", voice.does(pope, "are")),
        None => format!("Nobody took {TRICKS_FOR_POPE} tricks in three hands, so there is no Pope."),
    };
    pope_was_decided(view).then(|| styled(STRONG, news))
}
