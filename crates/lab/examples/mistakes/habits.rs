//! How common and how costly each habit is.

use alkort_bots::Unit;
use alkort_coach::review::{Contrast, Habit};

use crate::collect::Mistake;
use crate::players::Player;
use crate::{mean_and_error, share};

pub fn print(mistakes: &[Mistake]) {
    let sorted: Vec<_> =
        mistakes.iter().map(|mistake| (mistake, mistake.unit(), mistake.diagnosis())).collect();
    let named = sorted.iter().filter(|(.., (habit, _))| habit.is_some());
    let contrasted = sorted.iter().filter(|(.., (_, contrast))| *contrast != Contrast::OnAverage);
    println!("With a habit: {}", share(named.clone().count(), sorted.len()));
    println!("With a contrast: {}", share(contrasted.count(), sorted.len()));
    for player in Player::ALL {
        let made = mistakes.iter().filter(|mistake| mistake.player == player).count();
        let named = named.clone().filter(|(mistake, ..)| mistake.player == player).count();
        println!("{player:?}, with a habit: {}", share(named, made));
    }

    println!("\n| Habit | Mistakes | Chance: share, mean loss | Points | Tricks |\n|---|---|---|---|---|");
    for wanted in Habit::ALL.map(Some).into_iter().chain([None]) {
        let of_habit = sorted.iter().filter(|(.., (habit, _))| *habit == wanted);
        let cells = [Unit::Chance, Unit::Points, Unit::Tricks].map(|wanted| {
            let of_game = of_habit.clone().filter(|(_, unit, _)| *unit == wanted);
            let all = sorted.iter().filter(|(_, unit, _)| *unit == wanted).count();
            let (loss, _) = mean_and_error(of_game.clone().map(|(mistake, ..)| mistake.loss));
            format!("{:.0}%, {loss:.2}", 100.0 * of_game.count() as f64 / all as f64)
        });
        println!("| {wanted:?} | {} | {} |", of_habit.count(), cells.join(" | "));
    }
}
