//! Sums up a match, for people and as JSON.

use std::{collections::HashMap, fmt};

use gomoku_arena::{Estimate, Outcome, Sprt, Tally, Verdict};
use serde::Serialize;

use crate::{
    played::{End, FaultKind, Played},
    settings::{Player, Settings},
};

/// How far past its limit a move still counts as punctual.
const TOLERANCE_MS: u64 = 10;
/// How many faults the text describes; the saved match has them all.
const FAULTS_SHOWN: usize = 5;

/// The score so far. A pair counts once both its games have ended without a fault: scoring one
/// alone would favour whoever had the better colour in it.
pub struct Standing {
    tally: Tally,
    unpaired: HashMap<u32, Option<Outcome>>,
    sprt: Option<Sprt>,
    /// The first verdict reached and the ratio that gave it, which later games do not reopen.
    decision: Option<(Verdict, f64)>,
}

impl Standing {
    pub fn of(games: &[Played], sprt: Option<Sprt>) -> Standing {
        let mut standing =
            Standing { tally: Tally::default(), unpaired: HashMap::new(), sprt, decision: None };
        games.iter().for_each(|game| standing.add(game));
        standing
    }

    pub fn add(&mut self, game: &Played) {
        let other = self.unpaired.insert(game.number / 2, game.outcome()).flatten();
        if let Some((one, other)) = game.outcome().zip(other) {
            self.tally.add_pair(one, other);
            if let (Some(sprt), None) = (self.sprt, self.decision) {
                self.decision = sprt.verdict(&self.tally).zip(Some(sprt.ratio(&self.tally)));
            }
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.decision.map(|(verdict, _)| verdict)
    }

    fn ratio(&self) -> Option<f64> {
        self.decision.map(|(_, ratio)| ratio).or(self.sprt.map(|sprt| sprt.ratio(&self.tally)))
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.tally)?;
        if let Some((sprt, ratio)) = self.sprt.zip(self.ratio()) {
            let verdict = self.verdict().map_or("undecided".into(), |verdict| verdict.to_string());
            write!(f, ", SPRT {sprt} {verdict} (LLR {ratio:.2} of ±{:.2})", Sprt::BOUND)?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
pub struct Report {
    #[serde(skip)]
    heading: String,
    games: usize,
    scored: u64,
    wins: u64,
    draws: u64,
    losses: u64,
    pairs: [u64; 5],
    score: Option<Estimate>,
    elo: Option<Estimate>,
    llr: Option<f64>,
    verdict: Option<Verdict>,
    engines: [Conduct; 2],
    faults: Vec<String>,
}

/// How one engine behaved over all games, scored or not.
#[derive(Serialize)]
struct Conduct {
    name: String,
    limit_ms: Option<u32>,
    moves: usize,
    mean_ms: Option<f64>,
    mean_cpu_ms: Option<f64>,
    worst_ms: Option<f64>,
    overruns: Option<usize>,
    nodes_per_second: Option<f64>,
    peak_mib: Option<f64>,
    illegal: usize,
    crashes: usize,
    hangs: usize,
    garbage: usize,
}

impl Conduct {
    fn new(player: &Player, side: usize, games: &[Played]) -> Conduct {
        let efforts = || games.iter().map(|game| &game.efforts[side]);
        let times = || efforts().flat_map(|effort| effort.microseconds.iter().copied());
        let moves = times().count();
        let per_move = |total: f64| (moves > 0).then(|| total / moves as f64);
        let (nodes, counted_time) = efforts()
            .flat_map(|effort| effort.nodes.iter().zip(&effort.microseconds))
            .filter_map(|(&nodes, &time)| Some((nodes? as f64, time as f64 / 1e6)))
            .fold((0.0, 0.0), |sum, (nodes, time)| (sum.0 + nodes, sum.1 + time));
        let cpu_ms: Option<f64> = efforts().map(|effort| Some(effort.cpu_ms? as f64)).sum();
        let latest = player.ms.map(|ms| (u64::from(ms) + TOLERANCE_MS) * 1000);
        let faults = |kind| {
            let is_one = |game: &&Played| match &game.end {
                End::Fault { engine, fault } => *engine == side && fault.kind == kind,
                _ => false,
            };
            games.iter().filter(is_one).count()
        };
        Conduct {
            name: player.name(),
            limit_ms: player.ms,
            moves,
            mean_ms: per_move(times().map(|time| time as f64 / 1e3).sum()),
            mean_cpu_ms: cpu_ms.and_then(per_move),
            worst_ms: times().max().map(|time| time as f64 / 1e3),
            overruns: latest.map(|latest| times().filter(|&time| time > latest).count()),
            nodes_per_second: (counted_time > 0.0).then(|| nodes / counted_time),
            peak_mib: efforts().filter_map(|e| e.peak_kib).max().map(|kib| kib as f64 / 1024.0),
            illegal: faults(FaultKind::Illegal),
            crashes: faults(FaultKind::Crash),
            hangs: faults(FaultKind::Hang),
            garbage: faults(FaultKind::Garbage),
        }
    }

    fn rows(&self) -> [(&'static str, String); 13] {
        let shown = |value: Option<f64>, decimals: usize| {
            value.map_or("-".into(), |value| format!("{value:.decimals$}"))
        };
        let punctual = self.overruns.filter(|_| self.moves > 0);
        let punctual = punctual.map(|late| 100.0 * (1.0 - late as f64 / self.moves as f64));
        [
            ("", self.name.clone()),
            ("moves", self.moves.to_string()),
            ("limit, ms", shown(self.limit_ms.map(f64::from), 0)),
            ("mean time, ms", shown(self.mean_ms, 1)),
            ("mean CPU time, ms", shown(self.mean_cpu_ms, 1)),
            ("worst time, ms", shown(self.worst_ms, 1)),
            ("within limit + 10 ms, %", shown(punctual, 2)),
            ("nodes per second", shown(self.nodes_per_second, 0)),
            ("peak memory, MiB", shown(self.peak_mib, 1)),
            ("illegal moves", self.illegal.to_string()),
            ("crashes", self.crashes.to_string()),
            ("hangs", self.hangs.to_string()),
            ("garbage", self.garbage.to_string()),
        ]
    }
}

impl Report {
    pub fn new(settings: &Settings, games: &[Played], sprt: Option<Sprt>) -> Report {
        let standing = Standing::of(games, sprt);
        let tally = standing.tally;
        let engines = [0, 1].map(|side| Conduct::new(&settings.players[side], side, games));
        let faults = games.iter().filter_map(|game| match &game.end {
            End::Fault { engine, fault } => {
                let (place, name) = (["first", "second"].get(*engine)?, &engines[*engine].name);
                Some(format!("game {}, the {place} engine, {name}: {fault}", game.number + 1))
            }
            _ => None,
        });
        let Settings { rule, size, .. } = settings;
        Report {
            heading: format!(
                "{} against {}, {rule} {size}x{size}\n{standing}",
                engines[0].name, engines[1].name
            ),
            games: games.len(),
            scored: tally.games(),
            wins: tally.count(Outcome::Win),
            draws: tally.count(Outcome::Draw),
            losses: tally.count(Outcome::Loss),
            pairs: tally.pairs(),
            score: tally.score(),
            elo: tally.elo(),
            llr: standing.ratio(),
            verdict: standing.verdict(),
            faults: faults.collect(),
            engines,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.heading)?;
        writeln!(
            f,
            "{} of {} games scored; pairs worth 0, ½, 1, 1½ and 2 points: {:?}\n",
            self.scored, self.games, self.pairs
        )?;
        let [first, second] = self.engines.each_ref().map(Conduct::rows);
        let [left, right] = self.engines.each_ref().map(|engine| engine.name.len().max(10));
        for ((label, first), (_, second)) in first.into_iter().zip(second) {
            writeln!(f, "{label:<24}{first:>left$}  {second:>right$}")?;
        }
        if !self.faults.is_empty() {
            writeln!(f, "\nFaults, which leave both games of their pair unscored:")?;
        }
        for fault in self.faults.iter().take(FAULTS_SHOWN) {
            writeln!(f, "  {fault}")?;
        }
        if self.faults.len() > FAULTS_SHOWN {
            writeln!(f, "  and {} more", self.faults.len() - FAULTS_SHOWN)?;
        }
        Ok(())
    }
}
