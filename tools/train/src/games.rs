//! A growing file of self-play games: [`HEADER`], then each game in the postcard format.

use std::io::{Read, Write};
use std::{fs, fs::File, path::PathBuf};

use anyhow::{Context, Result, bail};
use gomoku_core::internals::Weights;
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::batch::Batch;
use crate::played::Played;
use crate::sample::Source;
use crate::{dice, self_play};

/// A name and a format version.
const HEADER: &[u8] = b"GMKG\x01\0\0\0";

/// The games of earlier files, then those of the file that new ones are added to.
#[pyclass]
pub struct Games {
    games: Vec<Played>,
    earlier: usize,
    file: File,
}

#[pymethods]
impl Games {
    /// Creates `path`, or opens it and drops a game that a killed writer left unfinished.
    #[new]
    fn new(path: PathBuf, earlier: Vec<PathBuf>) -> Result<Games> {
        let mut games = Vec::new();
        for path in earlier {
            let read = fs::read(&path).map_err(Into::into).and_then(|all| parse(&all, &mut games));
            read.with_context(|| format!("cannot read {}", path.display()))?;
        }
        let earlier = games.len();
        let mut open = || -> Result<File> {
            let mut file = File::options().create(true).read(true).append(true).open(&path)?;
            let mut bytes = Vec::new();
            if file.read_to_end(&mut bytes)? == 0 {
                file.write_all(HEADER)?;
            } else {
                file.set_len(parse(&bytes, &mut games)? as u64)?;
            }
            Ok(file)
        };
        let file = open().with_context(|| format!("cannot open {}", path.display()))?;
        Ok(Games { games, earlier, file })
    }

    /// How many games the growing file has.
    #[getter]
    fn added(&self) -> usize {
        self.games.len() - self.earlier
    }

    /// Adds `count` games of the built-in engine against itself, on all cores.
    fn play(&mut self, count: usize, nodes: u64, seed: u32) -> Result<()> {
        let numbers = (self.games.len()..self.games.len() + count).into_par_iter();
        let games = numbers.map(|number| self_play::play(nodes, &mut dice(seed, number)));
        let games = games.collect::<Result<Vec<_>>>()?;
        let bytes =
            games.iter().try_fold(Vec::new(), |all, game| postcard::to_extend(game, all))?;
        self.file.write_all(&bytes).context("cannot write the games")?;
        self.games.extend(games);
        Ok(())
    }

    /// Draws `count` positions. See [`Source`] for the rest.
    #[pyo3(signature = (count, seed, *, held_out = false, weights = None))]
    fn batch(
        &self,
        py: Python<'_>,
        count: usize,
        seed: u32,
        held_out: bool,
        weights: Option<&[u8]>,
    ) -> Result<Batch> {
        // The engine's weights live for ever. These are asked for once a run.
        let parse = |bytes: &[u8]| Weights::parse(bytes.to_vec().leak()).context("unknown weights");
        let weights = weights.map(parse).transpose()?.map(|weights| &*Box::leak(weights.into()));
        Batch::draw(py, &Source { games: &self.games, held_out, weights }, count, seed)
    }
}

/// Adds a file's whole games to `games`, and says where they end.
fn parse(bytes: &[u8], games: &mut Vec<Played>) -> Result<usize> {
    let mut rest = bytes.strip_prefix(HEADER).context("it is not a file of games in format 1")?;
    loop {
        match postcard::take_from_bytes(rest) {
            Ok((game, after)) => {
                games.push(game);
                rest = after;
            }
            Err(postcard::Error::DeserializeUnexpectedEnd) => return Ok(bytes.len() - rest.len()),
            Err(_) => bail!("it is damaged after byte {}", bytes.len() - rest.len()),
        }
    }
}
