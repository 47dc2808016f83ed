//! The leaderboard's weeks, which begin on Monday at 00:00 UTC.

const DAY: i64 = 24 * 60 * 60;
const WEEK: i64 = 7 * DAY;
/// Time is counted from a Thursday, 1 January 1970.
const SINCE_MONDAY: i64 = 3 * DAY;

/// The second at which the week that holds the second `now` began.
pub fn start(now: i64) -> i64 {
    now - (now + SINCE_MONDAY).rem_euclid(WEEK)
}

/// The seconds from `now` until the next week begins.
pub fn seconds_left(now: i64) -> i64 {
    start(now) + WEEK - now
}
