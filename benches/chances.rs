//! How well the winning chance foretells the result:
//! `cargo bench --bench chances -- [GAMES [NODES [RULE [FIRST_SEED]]]]`.
//!
//! The engine plays itself from generated openings: 400 freestyle games at 10,000 nodes unless told
//! otherwise. The factors at the end are 1 where the rule's margins in `engine/calibration.rs` fit,
//! and less where they are too small.

use std::error::Error;

use gomoku_core::{Engine, Evaluation, Limits, Rule};

/// The stones on the board from which a move counts as late.
const LATE: usize = 40;

/// The mover's winning chance at one move, and what the mover scored in the end.
struct Forecast {
    chance: f64,
    score: f64,
    is_late: bool,
}

/// A game's forecasts, up to the first proven result.
fn forecasts(seed: u64, nodes: u64, rule: Rule) -> Result<Vec<Forecast>, Box<dyn Error>> {
    let mut engine = Engine::builder().seed(seed).memory(4 << 20).build()?;
    let stones = 3 + seed as usize % 4;
    let mut game = engine.balanced_opening(15, rule, stones, Limits::nodes(nodes))?;
    let mut chances = Vec::new();
    let winner = loop {
        if game.is_over() || game.must_pass() {
            break game.winner();
        }
        let found = engine.search(&game, Limits::nodes(nodes))?;
        match found.evaluation() {
            Evaluation::Win { .. } => break Some(game.to_move()),
            Evaluation::Loss { .. } => break Some(game.to_move().opponent()),
            estimate => {
                let is_late = game.board().stone_count() >= LATE;
                chances.push((estimate.win_chance(), game.to_move(), is_late));
            }
        }
        game.play(found.best_move())?;
    };
    let score = |mover| winner.map_or(0.5, |winner| f64::from(winner == mover));
    Ok(chances
        .into_iter()
        .map(|(chance, mover, is_late)| Forecast { chance, score: score(mover), is_late })
        .collect())
}

/// The factor on the estimates that makes the results likeliest.
fn best_factor(forecasts: &[Forecast]) -> f64 {
    let loss = |factor: f64| {
        let of_one = |&Forecast { chance, score, .. }| {
            let logit = factor * (chance / (1.0 - chance)).ln();
            logit.exp().ln_1p() - score * logit
        };
        forecasts.iter().map(of_one).sum::<f64>()
    };
    let tried = (10..=200).map(|percent| f64::from(percent) / 100.0).map(|it| (loss(it), it));
    tried.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(1.0, |(_, factor)| factor)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let argument = |place: usize, default| arguments.get(place).map_or(default, String::as_str);
    let (games, nodes): (u64, u64) = (argument(0, "400").parse()?, argument(1, "10000").parse()?);
    let (rule, first): (Rule, u64) = (argument(2, "freestyle").parse()?, argument(3, "0").parse()?);
    let mut all = Vec::new();
    for seed in first..first + games {
        all.extend(forecasts(seed, nodes, rule)?);
    }

    let mut tenths = [(0.0, 0.0, 0.0); 5];
    for &Forecast { chance, score, .. } in &all {
        let (chance, score) =
            if chance < 0.5 { (1.0 - chance, 1.0 - score) } else { (chance, score) };
        let sums = &mut tenths[((chance - 0.5) * 10.0).min(4.0) as usize];
        *sums = (sums.0 + 1.0, sums.1 + chance, sums.2 + score);
    }
    println!("the side ahead: its mean chance, its mean score, and moves");
    for (moves, chances, scores) in tenths {
        println!("{:5.1}% {:5.1}% {moves:7}", 100.0 * chances / moves, 100.0 * scores / moves);
    }
    let (late, early): (Vec<_>, Vec<_>) = all.into_iter().partition(|forecast| forecast.is_late);
    let (early, late) = (best_factor(&early), best_factor(&late));
    println!("the best factor on the estimates: {early:.2}, and {late:.2} from {LATE} stones");
    Ok(())
}
