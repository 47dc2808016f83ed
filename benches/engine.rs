//! The speed of playing and undoing moves, of random games and of the search.

use divan::{Bencher, black_box, counter::ItemsCount};
use gomoku_core::{Engine, Game, Limits, Rule};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

const MIDDLE_GAME: &str = "h8 i9 j6 g10 i7 g9 h9 h10 j10 f10";
const RULES: [Rule; 2] = [Rule::Freestyle, Rule::Renju];

#[divan::bench(args = RULES, min_time = 1)]
fn play_and_undo(bencher: Bencher, rule: Rule) {
    let mut game = Game::from_moves(MIDDLE_GAME, 15, rule).expect("the moves are legal");
    let point = "e10".parse().expect("a point");
    bencher.bench_local(|| (game.play(black_box(point)), game.undo()));
}

#[divan::bench(min_time = 1)]
fn random_game(bencher: Bencher) {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut points: Vec<_> = Game::new().legal_moves().collect();
    bencher.bench_local(|| {
        let mut game = Game::new();
        points.shuffle(&mut dice);
        points.iter().take_while(|&&point| game.play(point).is_ok()).count()
    });
}

#[divan::bench(args = RULES)]
fn search(bencher: Bencher, rule: Rule) {
    let game = Game::from_moves("h8 i9 j6 g10", 15, rule).expect("the moves are legal");
    let engine = || Engine::builder().memory(1 << 20).build().expect("a mebibyte is free");
    let search = |mut engine: Engine| engine.search(&game, Limits::nodes(20_000));
    let nodes = ItemsCount::new(search(engine()).expect("a search").nodes());
    bencher.counter(nodes).with_inputs(engine).bench_local_values(search);
}

fn main() {
    divan::main();
}
