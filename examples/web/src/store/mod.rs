//! The database: one SQLite file, used one transaction at a time off the request threads.

mod games;
mod players;
mod ranking;
mod schema;

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::mpsc::{self, SyncSender};
use std::thread;

use anyhow::anyhow;
use rusqlite::types::{ToSql, ToSqlOutput};
use rusqlite::{Connection, Params, Row};
use tokio::sync::oneshot;

pub use players::{Player, PlayerId, Token};
pub use ranking::Standing;

use crate::Quotas;
use crate::error::{Error, Result};

const MOST_WAITING: usize = 4096;

type Job = Box<dyn FnOnce(&mut Connection) + Send>;

/// One thread owns the connection and works through a queue. Passing a lock from request to request
/// would wait for the scheduler between any two transactions, which a busy machine cannot afford.
pub struct Store {
    /// The name of the cookie of this database's players.
    pub cookie: String,
    jobs: SyncSender<Job>,
    quotas: Quotas,
}

/// The database during one transaction.
pub struct Db<'a> {
    connection: &'a Connection,
    quotas: Quotas,
    now: i64,
}

impl Store {
    /// Opens or creates the file, and brings its schema up to date. A refused file is not changed.
    pub fn open(path: &Path, quotas: Quotas) -> anyhow::Result<Store> {
        let mut connection = Connection::open(path)?;
        schema::migrate(&mut connection, schema::MIGRATIONS)?;
        // A commit is on the disk before it returns, so it outlives a power cut.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;",
        )?;
        connection.set_prepared_statement_cache_capacity(32);
        let name = "SELECT 'gomoku_player_' || id FROM site";
        let cookie = connection.query_row(name, [], |row| row.get(0))?;
        let (jobs, queue) = mpsc::sync_channel::<Job>(MOST_WAITING);
        thread::Builder::new().name("database".into()).spawn(move || {
            for job in queue {
                // Unwinding rolls the transaction back, so the connection stays fit for the next.
                let _ = panic::catch_unwind(AssertUnwindSafe(|| job(&mut connection)));
            }
        })?;
        Ok(Store { cookie, jobs, quotas })
    }

    /// Commits all that `work` did if it succeeds, and none of it otherwise.
    pub async fn transaction<T: Send + 'static>(
        &self,
        now: i64,
        work: impl FnOnce(&Db) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let quotas = self.quotas;
        let (answer, answered) = oneshot::channel();
        let job: Job = Box::new(move |connection| {
            let transact = || {
                let transaction = connection.transaction()?;
                let value = work(&Db { connection: &transaction, quotas, now })?;
                transaction.commit()?;
                Ok(value)
            };
            // Nobody listens if the connection has closed meanwhile.
            let _ = answer.send(transact());
        });
        self.jobs.try_send(job).map_err(|_| Error::Busy("the database is busy"))?;
        answered.await.map_err(|_| anyhow!("a transaction panicked"))?
    }
}

impl Db<'_> {
    fn execute(&self, sql: &str, params: impl Params) -> Result<()> {
        self.connection.prepare_cached(sql)?.execute(params)?;
        Ok(())
    }

    fn one<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<T> {
        self.connection.prepare_cached(sql)?.query_row(params, read)
    }

    fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Vec<T>> {
        self.connection.prepare_cached(sql)?.query_map(params, read)?.collect()
    }
}

impl ToSql for PlayerId {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}
