//! What the play-outs say of the review.

use alkort_bots::Unit;
use alkort_coach::review::Habit;

use crate::play_out::{BATCH, Outcome};
use crate::{mean_and_error, share};

/// The stated chances are compared with what happened in this many equal bands.
const BANDS: usize = 5;

pub fn print(outcomes: &[Outcome]) {
    let deals: usize = outcomes.iter().map(|outcome| outcome.results.len()).sum();
    println!("{deals} deals, each played out twice");
    print_tally("All", outcomes.iter());
    for habit in Habit::ALL.map(Some).into_iter().chain([None]) {
        let of_habit = outcomes.iter().filter(|outcome| outcome.mistake.diagnosis().0 == habit);
        print_tally(&format!("{habit:?}"), of_habit);
    }
    for unit in [Unit::Chance, Unit::Points, Unit::Tricks] {
        let of_unit: Vec<_> = outcomes.iter().filter(|outcome| outcome.mistake.unit() == unit).collect();
        print_tally(&format!("\n{unit:?}"), of_unit.iter().copied());
        let losses = of_unit.iter().map(|outcome| {
            let [played, best] = first_results(outcome);
            (outcome.mistake.loss, best - played)
        });
        print_comparison("loss", &losses.collect::<Vec<_>>());

        let values = of_unit.iter().flat_map(|outcome| {
            let stated = [outcome.mistake.expected - outcome.mistake.loss, outcome.mistake.expected];
            stated.into_iter().zip(first_results(outcome))
        });
        let mut values: Vec<_> = values.collect();
        values.sort_by(|one, other| one.0.total_cmp(&other.0));
        for band in values.chunks(values.len().div_ceil(BANDS).max(1)) {
            print_comparison("value", band);
        }
    }
}

/// The mean results over the first batch alone, which no rule for stopping has biased.
fn first_results(outcome: &Outcome) -> [f64; 2] {
    [0, 1].map(|card| mean_and_error(outcome.results.iter().take(BATCH).map(|deal| deal[card])).0)
}

/// A tie counts against the review.
fn print_tally<'a>(title: &str, outcomes: impl Iterator<Item = &'a Outcome> + Clone) {
    let better = outcomes.clone().filter(|outcome| outcome.gain().0 > 0.0);
    let plainly_better = better.clone().filter(|outcome| outcome.is_plain()).count();
    let plainly_worse = outcomes.clone().filter(|outcome| outcome.is_plain()).count() - plainly_better;
    let better = share(better.count(), outcomes.count());
    println!(
        "{title}: better in {better}; plainly better in {plainly_better}, plainly worse in {plainly_worse}"
    );
}

fn print_comparison(title: &str, stated_and_real: &[(f64, f64)]) {
    let (stated, _) = mean_and_error(stated_and_real.iter().map(|pair| pair.0));
    let (real, _) = mean_and_error(stated_and_real.iter().map(|pair| pair.1));
    let (_, error) = mean_and_error(stated_and_real.iter().map(|(stated, real)| real - stated));
    println!("  {title}: stated {stated:.3}, real {real:.3} ± {:.3}", 1.96 * error);
}
