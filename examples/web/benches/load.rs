//! 200 players at the default level, each moving once a second against the real binary.
//!
//! A reply's time runs from when the move was due until the computer's answer has arrived, so a
//! slow server cannot hide by slowing its players down. At the end the server is killed and
//! restarted, and every player's XP and standing are compared with what was acknowledged.

#[path = "../tests/common/mod.rs"]
mod common;

use std::thread;
use std::time::{Duration, Instant};

use gomoku_core::{Game, Point};
use serde_json::json;

use common::{Client, Process};

const PLAYERS: u32 = 200;
const SECONDS: u32 = 30;
const TARGET: Duration = Duration::from_millis(250);

#[derive(Default)]
struct Tally {
    replies: Vec<Duration>,
    games: usize,
    xp: u64,
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let db = folder.path().join("load.db");
    let server = Process::start(&db);
    let start = Instant::now() + Duration::from_secs(1);
    let players: Vec<_> = (0..PLAYERS)
        .map(|number| {
            let url = server.url.clone();
            thread::spawn(move || play(&url, start + Duration::from_secs(1) * number / PLAYERS))
        })
        .collect();
    // Any answer but 200 has ended its player's thread with a panic.
    let players: Vec<_> = players.into_iter().map(|player| player.join().unwrap()).collect();
    drop(server);

    let server = Process::start(&db);
    let (mut replies, mut games) = (Vec::new(), 0);
    for (mut client, tally) in players {
        client.url = server.url.clone();
        assert_eq!(client.session().ok()["player"]["xp"], tally.xp, "XP was lost");
        let own = client.ranking("computer").into_iter().find(|row| row["you"] == true);
        assert_eq!(own.map_or(json!(0), |row| row["xp"].clone()), tally.xp, "a score was lost");
        replies.extend(tally.replies);
        games += tally.games;
    }
    replies.sort_unstable();
    let percentile = |percent: usize| replies[(replies.len() * percent).div_ceil(100) - 1];
    println!(
        "{PLAYERS} players, {} moves, {games} finished games: no error, no lost score",
        replies.len()
    );
    println!(
        "reply: median {:.1?}, 99% {:.1?}, slowest {:.1?}",
        percentile(50),
        percentile(99),
        percentile(100)
    );
    assert!(percentile(99) <= TARGET, "99% of replies should come within {TARGET:?}");
}

fn play(url: &str, first_move: Instant) -> (Client, Tally) {
    let mut client = Client::join(url, "Load");
    let mut tally = Tally::default();
    for second in 0..SECONDS {
        let point = choose(&client.position());
        let due = first_move + Duration::from_secs(second.into());
        thread::sleep(due.saturating_duration_since(Instant::now()));
        client.play(&point.to_string()).ok();
        if !client.is_over() {
            client.reply().ok();
        }
        tally.replies.push(due.elapsed());
        if client.is_over() {
            tally.games += 1;
            tally.xp += client.game["xp"].as_u64().unwrap();
            client.ranking("computer");
            client.start(json!({})).ok();
        }
    }
    (client, tally)
}

/// Blocks what must be blocked and otherwise stays near the last move, as a beginner does.
fn choose(game: &Game) -> Point {
    let last = game.last_move().and_then(|last| last.point()).unwrap_or(game.board().center());
    let distance = |point: &Point| point.x().abs_diff(last.x()).max(point.y().abs_diff(last.y()));
    game.must_block().first().copied().or_else(|| game.legal_moves().min_by_key(distance)).unwrap()
}
