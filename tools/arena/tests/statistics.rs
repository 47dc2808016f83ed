//! The statistics against known values and simulated matches.

use gomoku_arena::{Outcome, Outcome::*, Sprt, Tally, Verdict, elo_of_score, score_of_elo};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

fn tally(pairs: &[(Outcome, Outcome, u32)]) -> Tally {
    let mut tally = Tally::default();
    for &(one, other, count) in pairs {
        (0..count).for_each(|_| tally.add_pair(one, other));
    }
    tally
}

fn play_pair(tally: &mut Tally, elo: f64, rng: &mut Xoshiro256PlusPlus) {
    let mut game = || if rng.random_bool(score_of_elo(elo)) { Win } else { Loss };
    tally.add_pair(game(), game());
}

#[test]
fn three_points_in_four_are_191_elo() {
    assert_eq!(elo_of_score(0.75).round(), 191.0);
    assert!((score_of_elo(-190.85) - 0.25).abs() < 1e-4);
}

#[test]
fn four_hundred_independent_games_give_34_elo_either_way() {
    let even = tally(&[(Win, Win, 50), (Win, Loss, 100), (Loss, Loss, 50)]);
    assert_eq!(even.to_string(), "+200 =0 -200, 50.0%, Elo +0 [-34, +34]");
}

#[test]
fn a_clean_sweep_has_a_finite_lower_end() {
    assert_eq!(tally(&[(Win, Win, 10)]).to_string(), "+20 =0 -0, 100.0%, Elo +inf [+166, +inf]");
    assert_eq!(Tally::default().elo(), None);
}

#[test]
fn the_interval_holds_the_truth_19_times_in_20() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for elo in [0.0, 300.0] {
        let covered = (0..1000).filter(|_| {
            let mut tally = Tally::default();
            (0..100).for_each(|_| play_pair(&mut tally, elo, &mut rng));
            tally.elo().is_some_and(|found| (found.low..found.high).contains(&elo))
        });
        assert!((925..=975).contains(&covered.count()));
    }
}

#[test]
fn the_sequential_test_errs_about_once_in_20() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let sprt = Sprt::new(0.0, 40.0).unwrap();
    for (elo, wrong) in [(0.0, Verdict::Accepted), (40.0, Verdict::Rejected)] {
        let errors = (0..500).filter(|_| {
            let mut tally = Tally::default();
            while sprt.verdict(&tally).is_none() {
                play_pair(&mut tally, elo, &mut rng);
            }
            sprt.verdict(&tally) == Some(wrong)
        });
        assert!((10..=40).contains(&errors.count()));
    }
}

#[test]
fn a_few_equal_pairs_decide_nothing() {
    let sprt: Sprt = "0, 10".parse().unwrap();
    assert_eq!(sprt.verdict(&tally(&[(Win, Loss, 5)])), None);
    assert_eq!(sprt.verdict(&tally(&[(Win, Win, 5)])), None);
}

#[test]
fn senseless_bounds_are_refused() {
    for text in ["5", "10,0", "3,3", "nan,1", "0,inf", "a,b"] {
        assert!(text.parse::<Sprt>().is_err(), "{text}");
    }
}
