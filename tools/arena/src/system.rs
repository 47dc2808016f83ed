//! What the operating system adds. Only Linux is asked; elsewhere matches run without it.

pub use imp::*;

#[cfg(target_os = "linux")]
mod imp {
    use std::{
        fs::{self, File},
        os::unix::process::CommandExt,
        process::{Child, Command},
        time::Duration,
    };

    use rustix::{
        fs::{FlockOperation, flock},
        io::Errno,
        process::{Pid, Signal, kill_process_group, set_parent_process_death_signal},
    };

    /// Makes the engine die with the thread that starts it: some spin for ever at end of input.
    /// A group of its own keeps Ctrl-C from reaching it first, which would count as a crash.
    #[allow(unsafe_code)]
    pub fn tether(command: &mut Command) {
        command.process_group(0);
        // SAFETY: the hook makes one system call and neither allocates nor locks, as is required
        // between fork and exec.
        unsafe { command.pre_exec(|| Ok(set_parent_process_death_signal(Some(Signal::KILL))?)) };
    }

    /// Ends whatever a tethered engine has started. Call it before the engine is reaped.
    pub fn kill_descendants(child: &Child) {
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }

    /// The most memory that the process has had resident, in KiB.
    pub fn peak_memory_kib(child: &Child) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
    }

    /// The processor time that all threads of the process have used.
    pub fn cpu_time(child: &Child) -> Option<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", child.id())).ok()?;
        // User and system time are the 12th and 13th fields after the bracketed name.
        let fields = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
        let ticks = fields.map(|field| field.parse::<u64>().ok()).sum::<Option<u64>>()?;
        Some(Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()))
    }

    /// Locks the file until it is closed. False if another process holds it.
    pub fn claim(file: &File) -> bool {
        flock(file, FlockOperation::NonBlockingLockExclusive) != Err(Errno::WOULDBLOCK)
    }
}

#[cfg(not(target_os = "linux"))]
mod imp {
    use std::{
        fs::File,
        process::{Child, Command},
        time::Duration,
    };

    pub fn tether(_: &mut Command) {}

    pub fn kill_descendants(_: &Child) {}

    pub fn peak_memory_kib(_: &Child) -> Option<u64> {
        None
    }

    pub fn cpu_time(_: &Child) -> Option<Duration> {
        None
    }

    pub fn claim(_: &File) -> bool {
        true
    }
}
