//! The solver and the analysis on freestyle positions with known results:
//! `cargo bench --bench tactics -- [FILE [MS]]`.
//!
//! After a header, each row of FILE has a move list, `wins` or `loses` for the side to move, and a
//! length in plies. Everything gets a second, but the analysis of a lost position, which would
//! often use it all, gets MS (50). The exit status is 1 if any claim is wrong or missing.

use std::error::Error;
use std::time::{Duration, Instant};

use gomoku_core::{
    Attack, Candidates, Engine, EngineError, Evaluation, Game, Limits, Rule, StopHandle, Verdict,
};

const SECOND: Duration = Duration::from_secs(1);
const DEFAULT_FILE: &str = "gomoku-core/tests/data/tactics.tsv";

#[derive(Default)]
struct Tally {
    wins: usize,
    losses: usize,
    wins_by_fours: usize,
    /// For each proven win.
    solving: Vec<Duration>,
    checking: Vec<Duration>,
    proof_sizes: Vec<usize>,
    plies: usize,
    stated_plies: usize,
    faults: Vec<String>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let path = arguments.next().unwrap_or(DEFAULT_FILE.into());
    let analysis_time = Duration::from_millis(arguments.next().map_or(Ok(50), |ms| ms.parse())?);
    let table = std::fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let mut tally = Tally::default();
    for row in table.lines().skip(1) {
        let game = |moves| Game::from_moves(moves, 15, Rule::Freestyle);
        match row.split('\t').collect::<Vec<_>>()[..] {
            [moves, "wins", plies] => tally.win(&game(moves)?, plies.parse()?)?,
            [moves, "loses", _] => tally.loss(&game(moves)?, analysis_time)?,
            _ => return Err(format!("{path}: cannot read the row {row:?}").into()),
        }
    }
    tally.print();
    if tally.faults.is_empty() { Ok(()) } else { Err("a claim is wrong or missing".into()) }
}

/// The evaluation of an analysis that ends as soon as it is proven.
fn analyze(game: &Game, time: Duration) -> Result<Evaluation, EngineError> {
    let stop = StopHandle::new();
    let limits = Limits::time(time).with_stop(stop.clone());
    let found = Engine::new().analyze(game, Candidates::Best(1), limits, |found| {
        if found.evaluation().is_proven() {
            stop.stop();
        }
    })?;
    Ok(found.evaluation())
}

impl Tally {
    fn win(&mut self, game: &Game, stated_plies: usize) -> Result<(), EngineError> {
        self.wins += 1;
        let solution = Engine::new().prove(game, Attack::Threats, Limits::time(SECOND))?;
        if let Some(proof) = solution.proof() {
            let start = Instant::now();
            if let Err(error) = proof.check(game) {
                self.fault(game, &error.to_string());
            }
            self.checking.push(start.elapsed());
            self.solving.push(solution.elapsed());
            self.proof_sizes.push(proof.len());
            self.plies += solution.line().len();
            self.stated_plies += stated_plies;
        }
        let by_fours = Engine::new().solve(game, Attack::Fours, Limits::time(SECOND))?;
        if by_fours.verdict() == Verdict::Win {
            self.wins_by_fours += 1;
            if !matches!(analyze(game, SECOND)?, Evaluation::Win { .. }) {
                self.fault(game, "the analysis does not prove a win by fours");
            }
        }
        Ok(())
    }

    fn loss(&mut self, game: &Game, analysis_time: Duration) -> Result<(), EngineError> {
        self.losses += 1;
        let solution = Engine::new().solve(game, Attack::Threats, Limits::time(SECOND))?;
        if solution.verdict() == Verdict::Win {
            self.fault(game, "the solver claims a win for the lost side");
        }
        if matches!(analyze(game, analysis_time)?, Evaluation::Win { .. }) {
            self.fault(game, "the analysis claims a win for the lost side");
        }
        Ok(())
    }

    fn fault(&mut self, game: &Game, what: &str) {
        self.faults.push(format!("{}: {what}", game.move_list()));
    }

    fn print(&mut self) {
        let proven = self.solving.len();
        let share = 100.0 * proven as f64 / self.wins as f64;
        println!("wins proven in a second: {proven} of {} ({share:.1}%)", self.wins);
        let mean = |plies: usize| plies as f64 / proven as f64;
        let (found, stated) = (mean(self.plies), mean(self.stated_plies));
        println!("mean plies of a line: {found:.1}; in the file: {stated:.1}");
        println!("time to solve and shorten: {}", spread(&mut self.solving));
        println!("time to check: {}", spread(&mut self.checking));
        println!("positions in a proof: {}", spread(&mut self.proof_sizes));
        println!("wins by fours analysed: {}", self.wins_by_fours);
        println!("lost positions solved and analysed: {}", self.losses);
        println!("wrong or missing claims: {}", self.faults.len());
        self.faults.iter().for_each(|fault| println!("  {fault}"));
    }
}

fn spread<T: Ord + std::fmt::Debug>(values: &mut [T]) -> String {
    values.sort_unstable();
    match values.last() {
        Some(most) => format!("median {:.1?}, most {most:.1?}", values[values.len() / 2]),
        None => "none".into(),
    }
}
