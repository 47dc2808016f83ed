//! The time of the leaderboard's route with a million stored games.
//!
//! This is the hardest case: every game is from this week, in one mode and by another player, and
//! the player who asks is last.

#[path = "../tests/common/mod.rs"]
mod common;

use std::time::{Duration, Instant};

use rusqlite::Connection;

use common::{Client, Process};

const GAMES: u32 = 1_000_000;
const REQUESTS: usize = 100;
const TARGET: Duration = Duration::from_millis(50);

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let db = folder.path().join("ranking.db");
    let server = Process::start(&db);
    let mut client = Client::join(&server.url, "Last");
    let week = client.get("/api/leaderboard").ok()["week"].clone();
    drop(server);

    let fill = format!(
        "PRAGMA cache_size = -500000;
         BEGIN;
         WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers LIMIT {GAMES})
         INSERT INTO players SELECT n, randomblob(32), 'Player ' || n, 100 FROM numbers;
         INSERT INTO games
             SELECT players.id, players.id, revision, record, mode, color, level, lowest_level, seed,
                    assisted, opened, changed_at, 100 + abs(random() % 865), players.id
             FROM players, (SELECT * FROM games WHERE id = 1) WHERE players.id > 1;
         INSERT INTO standings
             SELECT {week}, mode, player, coalesce(score, 1), level, 100, id FROM games;
         COMMIT;"
    );
    Connection::open(&db).unwrap().execute_batch(&fill).unwrap();

    let server = Process::start(&db);
    client.url = server.url.clone();
    let mut times = [(); REQUESTS].map(|()| {
        let start = Instant::now();
        let rows = client.ranking("computer");
        assert_eq!(
            (rows.len(), &rows[0]["best"], &rows[10]["name"]),
            (11, &964.into(), &"Last".into())
        );
        start.elapsed()
    });
    let first = times[0];
    times.sort_unstable();
    let (median, slowest) = (times[REQUESTS / 2], times[REQUESTS - 1]);
    println!(
        "ranking with {GAMES} games: first {first:.1?}, median {median:.1?}, slowest {slowest:.1?}"
    );
    assert!(slowest < TARGET, "the ranking should take under {TARGET:?}");
}
