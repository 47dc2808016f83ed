//! What is known of each position, in a table that grows as it fills, up to a budget.

use alloc::vec::Vec;

use super::OutOfMemory;
use crate::pattern::Square;

/// How a position stands for the attacker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Node {
    /// An estimate of the work left to prove a win; zero once it is proven.
    pub(super) proof: u32,
    /// The same for showing that the attack fails.
    pub(super) disproof: u32,
    /// The length of a proven win, up to and with the five.
    pub(super) plies: u16,
    /// The move that wins, where the attacker is to move.
    pub(super) best: Square,
}

impl Node {
    pub(super) const INFINITE: u32 = 1 << 30;
    pub(super) const FAILED: Node = Node::open(Node::INFINITE, 0);

    pub(super) const fn open(proof: u32, disproof: u32) -> Node {
        Node { proof, disproof, plies: 0, best: Square::from_index(0) }
    }

    pub(super) const fn won(plies: u16, best: Square) -> Node {
        Node { proof: 0, disproof: Node::INFINITE, plies, best }
    }

    pub(super) const fn is_won(self) -> bool {
        self.proof == 0
    }
}

#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    node: Node,
    /// What it would cost to find the node again; zero if the slot is unused.
    worth: u32,
}

type Bucket = [Slot; 4];

pub(super) struct Table {
    /// A power of two in number.
    buckets: Vec<Bucket>,
    most_buckets: usize,
    used_slots: usize,
}

impl Table {
    const FIRST_BUCKETS: usize = 64;

    pub(super) fn new(bytes: usize) -> Result<Table, OutOfMemory> {
        // An allocator may hold the old half while it copies it to the new whole.
        let most_buckets = bytes / size_of::<Bucket>() / 3 * 2;
        let most_buckets = 1 << most_buckets.checked_ilog2().ok_or(OutOfMemory)?;
        let mut table = Table { buckets: Vec::new(), most_buckets, used_slots: 0 };
        table.resize(most_buckets.min(Table::FIRST_BUCKETS))?;
        Ok(table)
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Node> {
        let mut slots = self.buckets[self.index(key)].iter();
        slots.find(|slot| slot.key == key && slot.worth != 0).map(|slot| slot.node)
    }

    /// Stores `node`, which took `work` more nodes to find, perhaps in place of a cheaper one.
    pub(super) fn put(&mut self, key: u64, node: Node, work: u64) -> Result<(), OutOfMemory> {
        if self.used_slots >= self.buckets.len() && self.buckets.len() < self.most_buckets {
            self.grow()?;
        }
        let index = self.index(key);
        let bucket = &mut self.buckets[index];
        let known = bucket.iter().position(|slot| slot.key == key);
        // Wins stay longest: the line and the proof are read from them.
        let cheapest =
            || (0..bucket.len()).min_by_key(|&at| (bucket[at].node.plies != 0, bucket[at].worth));
        let at = known.or_else(cheapest).unwrap_or(0);
        let slot = &mut bucket[at];
        self.used_slots += usize::from(slot.worth == 0);
        let earlier = if known.is_some() { slot.worth } else { 0 };
        let worth = earlier.saturating_add(u32::try_from(work + 1).unwrap_or(u32::MAX));
        *slot = Slot { key, node, worth };
        Ok(())
    }

    fn resize(&mut self, buckets: usize) -> Result<(), OutOfMemory> {
        self.buckets.try_reserve_exact(buckets - self.buckets.len()).map_err(|_| OutOfMemory)?;
        self.buckets.resize(buckets, Bucket::default());
        Ok(())
    }

    /// Doubles the table: one more bit of each key then chooses between two buckets.
    #[cold]
    fn grow(&mut self) -> Result<(), OutOfMemory> {
        let half = self.buckets.len();
        self.resize(2 * half)?;
        let (lower, upper) = self.buckets.split_at_mut(half);
        for (old, new) in lower.as_flattened_mut().iter_mut().zip(upper.as_flattened_mut()) {
            if old.key as usize & half != 0 {
                core::mem::swap(old, new);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn growing_keeps_every_node_and_stops_at_the_budget() {
        let bytes = 100_000;
        let mut table = Table::new(bytes).ok().unwrap();
        let node = |key: u64| Node::open(key as u32, 1);
        (1..500).for_each(|key| assert!(table.put(key, node(key), 0).is_ok()));
        (1..500).for_each(|key| assert_eq!(table.get(key), Some(node(key))));
        (500..50_000).for_each(|key| assert!(table.put(key, node(key), 0).is_ok()));
        assert!((bytes / 3..=bytes).contains(&(table.buckets.capacity() * size_of::<Bucket>())));
    }

    #[test]
    fn an_allocation_that_fails_is_an_error() {
        let mut table = Table::new(usize::MAX).ok().unwrap();
        assert!(table.resize(usize::MAX / 2).is_err());
    }
}
