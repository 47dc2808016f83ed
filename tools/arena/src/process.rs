//! An engine's process: lines in, and lines out with the time at which each came.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};

use crate::{
    played::{Fault, FaultKind},
    system,
};

/// Longer lines are cut, so that an engine cannot fill the arena's memory.
const LONGEST_LINE: u64 = 4096;
/// How long an engine has to obey END.
const GRACE: Duration = Duration::from_millis(200);

pub struct Process {
    child: Child,
    input: ChildStdin,
    output: Receiver<(Instant, String)>,
}

impl Process {
    pub fn spawn(words: &[String]) -> Result<Process> {
        let (program, arguments) = words.split_first().context("an engine's command is empty")?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        system::tether(&mut command);
        let mut child = command.spawn().with_context(|| format!("cannot run {program}"))?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (input, stdout) = pipes.context("the engine has no pipes")?;
        let (sender, output) = mpsc::sync_channel(256);
        let process = Process { child, input, output };
        thread::Builder::new().spawn(move || {
            let mut reader = BufReader::new(stdout);
            while let Some(line) = read_line(&mut reader) {
                if sender.send((Instant::now(), line)).is_err() {
                    break;
                }
            }
        })?;
        Ok(process)
    }

    pub fn child(&self) -> &Child {
        &self.child
    }

    /// Sends the lines in one write.
    pub fn send(&mut self, lines: &[String]) -> Result<(), Fault> {
        let text = lines.join("\r\n") + "\r\n";
        let sent = self.input.write_all(text.as_bytes());
        sent.map_err(|_| Fault::new(FaultKind::Crash, "it closed its input"))
    }

    pub fn receive(&self, deadline: Instant) -> Result<(Instant, String), Fault> {
        match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            // A flood of messages is no answer either.
            Ok((at, line)) if at <= deadline => Ok((at, line)),
            Err(RecvTimeoutError::Disconnected) => Err(Fault::new(FaultKind::Crash, "it exited")),
            _ => Err(Fault::new(FaultKind::Hang, "it did not answer")),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.send(&["END".into()]).is_ok() {
            let deadline = Instant::now() + GRACE;
            while self.receive(deadline).is_ok() {}
        }
        system::kill_descendants(&self.child);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn read_line(reader: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
    if *line.last()? != b'\n' {
        reader.skip_until(b'\n').ok()?;
    }
    Some(String::from_utf8_lossy(&line).trim().to_owned())
}
