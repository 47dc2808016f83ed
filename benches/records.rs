//! Time and memory to read 10,000 and 100,000 games in each format: `cargo bench --bench records`.

use std::error::Error;
use std::time::Instant;

use gomoku_core::{Format, Game, Point, ReadOptions, Record};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const MOVES: usize = 40;
const DISTINCT_GAMES: usize = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let games = (0..DISTINCT_GAMES).map(record).collect::<Result<Vec<_>, _>>()?;
    println!("{MOVES} moves a game; the heap is the peak of Record::read_all, without the file\n");
    println!("format    games  file MB  seconds  heap MB  µs/game  bytes/game");
    for &format in Format::ALL {
        // Files of one game each can be joined end to end, in every format.
        let batch: String =
            games.iter().map(|game| game.write(format)).collect::<Result<_, _>>()?;
        for count in [10_000, 100_000] {
            let file = batch.repeat(count / DISTINCT_GAMES);
            HEAP.reset_peak_usage();
            let (before, start) = (HEAP.current_usage(), Instant::now());
            let read = Record::read_all(file.as_bytes(), &ReadOptions::new())?;
            let seconds = start.elapsed().as_secs_f64();
            let heap = HEAP.peak_usage() - before;
            assert_eq!(read.len(), count);
            println!(
                "{format:6} {count:8} {:8.1} {seconds:8.3} {:8.1} {:8.1} {:11}",
                file.len() as f64 / 1e6,
                heap as f64 / 1e6,
                seconds * 1e6 / count as f64,
                heap / count,
            );
        }
    }
    Ok(())
}

/// A game that strides over the board from its own first point, with names and a result.
fn record(number: usize) -> Result<Record, Box<dyn Error>> {
    let mut game = Game::new();
    let points = (0..MOVES).filter_map(|step| Point::from_index((number + step * 47) % 225, 15));
    for point in points {
        game.play(point)?;
    }
    let mut record = Record::new(game);
    record.set_black_name("Black player");
    record.set_white_name("White player");
    record.set_stated_result(Some("B+R".parse()?));
    Ok(record)
}
