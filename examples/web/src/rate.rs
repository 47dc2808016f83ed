//! Limits how often each client may do something.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::Rate;

/// Bounds the memory. While this many clients are all active, further ones are refused.
const MAX_CLIENTS: usize = 100_000;
const SWEEP_EVERY: Duration = Duration::from_secs(10);

/// Each event puts a client into debt by one interval, and time pays the debt off.
pub struct Limiter<K> {
    interval: Duration,
    most_debt: Duration,
    state: Mutex<State<K>>,
}

struct State<K> {
    paid_off_at: HashMap<K, Instant>,
    next_sweep: Instant,
}

impl<K: Hash + Eq> Limiter<K> {
    pub fn new(rate: Rate) -> Limiter<K> {
        let interval = Duration::from_secs(1) / rate.per_second.max(1);
        let state = Mutex::new(State { paid_off_at: HashMap::new(), next_sweep: Instant::now() });
        Limiter { interval, most_debt: interval * rate.burst, state }
    }

    /// Counts an event, unless it is one too many.
    pub fn allows(&self, client: K, now: Instant) -> bool {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if now >= state.next_sweep {
            state.paid_off_at.retain(|_, &mut at| at > now);
            state.next_sweep = now + SWEEP_EVERY;
        }
        if state.paid_off_at.len() >= MAX_CLIENTS && !state.paid_off_at.contains_key(&client) {
            return false;
        }
        let paid_off_at = state.paid_off_at.entry(client).or_insert(now);
        let with_this_one = now.max(*paid_off_at) + self.interval;
        let allowed = with_this_one - now <= self.most_debt;
        if allowed {
            *paid_off_at = with_this_one;
        }
        allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_allowed_and_then_only_the_steady_rate() {
        let limiter = Limiter::new(Rate { burst: 3, per_second: 2 });
        let start = Instant::now();
        let allowed = |client, ms| {
            (0..10).filter(|_| limiter.allows(client, start + Duration::from_millis(ms))).count()
        };
        assert_eq!(allowed('a', 0), 3);
        assert_eq!(allowed('b', 0), 3);
        assert_eq!(allowed('a', 499), 0);
        assert_eq!(allowed('a', 1000), 2);
        assert_eq!(allowed('a', 60_000), 3);
    }

    #[test]
    fn a_full_table_takes_new_clients_again_once_the_old_ones_rest() {
        let limiter = Limiter::new(Rate { burst: 1, per_second: 1 });
        let start = Instant::now();
        assert!((0..MAX_CLIENTS).all(|client| limiter.allows(client, start)));
        assert!(!limiter.allows(MAX_CLIENTS, start));
        assert!(limiter.allows(MAX_CLIENTS, start + SWEEP_EVERY));
    }
}
