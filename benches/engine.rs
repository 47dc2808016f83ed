//! The speed of playing and undoing moves, of random games and of the search.
#![allow(missing_docs, reason = "criterion's macros make undocumented functions")]

use std::hint::black_box;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use gomoku_core::{Engine, Game, Limits, Rule};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

const MIDDLE_GAME: &str = "h8 i9 j6 g10 i7 g9 h9 h10 j10 f10";
const RULES: [Rule; 2] = [Rule::Freestyle, Rule::Renju];

fn middle_game(rule: Rule) -> Game {
    Game::from_moves(MIDDLE_GAME, 15, rule).expect("the moves are legal")
}

fn play_and_undo(criterion: &mut Criterion) {
    for rule in RULES {
        let (mut game, point) = (middle_game(rule), "e10".parse().expect("a point"));
        criterion.bench_function(&format!("play and undo/{rule}"), |bencher| {
            bencher.iter(|| (game.play(black_box(point)), game.undo()));
        });
    }
}

fn random_games(criterion: &mut Criterion) {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut points: Vec<_> = Game::new().legal_moves().collect();
    criterion.bench_function("random game", |bencher| {
        bencher.iter(|| {
            let mut game = Game::new();
            points.shuffle(&mut dice);
            points.iter().take_while(|&&point| game.play(point).is_ok()).count()
        });
    });
}

fn search(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("search");
    for rule in RULES {
        let game = Game::from_moves("h8 i9 j6 g10", 15, rule).expect("the moves are legal");
        let engine = || Engine::builder().memory(1 << 20).build().expect("a mebibyte is free");
        let search = |mut engine: Engine| engine.search(&game, Limits::nodes(20_000));
        group.throughput(Throughput::Elements(search(engine()).expect("a search").nodes()));
        group.bench_function(rule.name(), |bencher| {
            bencher.iter_batched(engine, search, BatchSize::PerIteration);
        });
    }
}

criterion_group!(benches, play_and_undo, random_games, search);
criterion_main!(benches);
