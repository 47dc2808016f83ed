//! The engine's side of the Gomocup protocol, with Swap2 and the Yixin-Board extensions.
//!
//! One thread reads commands, so that a search can be stopped; the caller's thread answers them,
//! strictly in order.

mod brain;
mod command;
mod input;
mod position;
mod settings;

use std::{
    io::{self, Read, Write},
    time::Instant,
};

use gomoku_core::Level;

use brain::Brain;
use command::Command;

/// How the engine plays, as far as the protocol does not say.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// `None` is full strength.
    pub level: Option<Level>,
    /// `None` draws a fresh seed for each game.
    pub seed: Option<u64>,
}

/// Answers the commands in `input` until `END` or its end. Bad commands are answered too: only a
/// failure to read or write is an error. Unless writing fails, `input` is dropped before this returns.
///
/// ```
/// use gomoku_cli::protocol::{Options, serve};
///
/// let mut output = Vec::new();
/// serve("START 20\r\n".as_bytes(), &mut output, Options::default())?;
/// assert_eq!(output, b"OK\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn serve(
    input: impl Read + Send + 'static,
    mut output: impl Write,
    options: Options,
) -> io::Result<()> {
    let mut brain = Brain::new(options);
    let mut answered = Instant::now();
    let (requests, reader) = input::listen(input)?;
    for request in requests {
        // A command that waited in the queue has its whole time from the previous answer on.
        let asked = request.received.max(answered);
        let answer = match request.command {
            Command::End => break,
            command => brain.obey(command, asked, request.stop),
        };
        if request.manager.is_stopped() {
            break;
        }
        if let Some(text) = answer.unwrap_or_else(|error| Some(format!("ERROR {error:#}"))) {
            output.write_all((text + "\n").as_bytes())?;
            output.flush()?;
            answered = Instant::now();
        }
    }
    // The loop ends only after the last read, so this does not wait for input.
    reader.join().unwrap_or_else(|_| Err(io::Error::other("the reader of the commands panicked")))
}
