//! Where an engine keeps the search that it makes on the opponent's time.

use alloc::boxed::Box;

use super::task::Task;

#[derive(Default)]
pub(super) enum Pondering {
    #[default]
    Nothing,
    /// Its work waits for the search that can use it.
    Stopped(Box<Task>),
    Sliced(Box<Task>),
    #[cfg(feature = "std")]
    Running(running::Running),
}

impl Pondering {
    /// Ends the pondering, and gives its search.
    pub(super) fn take(&mut self) -> Option<Box<Task>> {
        match core::mem::take(self) {
            Pondering::Nothing => None,
            Pondering::Stopped(task) | Pondering::Sliced(task) => Some(task),
            #[cfg(feature = "std")]
            Pondering::Running(mut running) => running.stop(),
        }
    }
}

#[cfg(feature = "std")]
pub(super) mod running {
    use std::boxed::Box;
    use std::thread::{Builder, JoinHandle};

    use super::Task;
    use crate::{EngineError, StopHandle};

    pub(in crate::engine) struct Running {
        cancel: StopHandle,
        thread: Option<JoinHandle<Box<Task>>>,
    }

    impl Running {
        pub(in crate::engine) fn start(mut task: Box<Task>) -> Result<Running, EngineError> {
            let cancel = task.plan().cancel.clone();
            let thread = Builder::new().name("gomoku ponder".into()).spawn(move || {
                task.run(&mut |_| ());
                task
            });
            Ok(Running { cancel, thread: Some(thread.or(Err(EngineError::Spawn))?) })
        }

        /// The task as it stands; `None` if the caller's clock has panicked in it.
        pub(super) fn stop(&mut self) -> Option<Box<Task>> {
            self.cancel.stop();
            self.thread.take()?.join().ok()
        }
    }

    impl Drop for Running {
        fn drop(&mut self) {
            self.stop();
        }
    }
}
