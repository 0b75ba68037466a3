//! The store's hash tables.

use super::leaf::Leaf;

/// The place of a leaf among the leaves, or of a node among the nodes.
pub(super) type Id = u32;

/// A slot of an [`Index`] holds an id, and above it some bits of the hash.
const ID_BITS: u32 = 28;

/// Finds an id from its contents' hash, by open addressing. It holds no keys, and so is a fraction
/// of the size of a general hash table.
pub(super) struct Index {
    /// A power of two of them, at most half taken. 0 is free.
    slots: Vec<u32>,
}

impl Index {
    /// For the ids from 1, given their hashes.
    pub fn of(hashes: impl ExactSizeIterator<Item = u64>) -> Self {
        let mut index = Self {
            slots: vec![0; (2 * hashes.len() + 64).next_power_of_two()],
        };
        for (id, hash) in (1..).zip(hashes) {
            index.find_or_add(hash, |_| false, id);
        }
        index
    }

    /// Gives its memory back, ahead of the index that is to replace it.
    pub fn free(&mut self) {
        self.slots = Vec::new();
    }

    #[inline(always)]
    pub fn is_crowded(&self, ids: usize) -> bool {
        2 * ids > self.slots.len()
    }

    #[inline(always)]
    pub fn first_slot(&self, hash: u64) -> u32 {
        self.slots[hash as usize & (self.slots.len() - 1)]
    }

    /// The id for which `is_it` holds, or else `new`, which is then added.
    #[inline(always)]
    pub fn find_or_add(&mut self, hash: u64, is_it: impl Fn(Id) -> bool, new: Id) -> Id {
        let mask = self.slots.len() - 1;
        let tag = (hash >> 32) as u32 >> ID_BITS << ID_BITS;
        let mut at = hash as usize & mask;
        loop {
            let slot = self.slots[at];
            if slot == 0 {
                self.slots[at] = tag | new;
                return new;
            }
            if (slot ^ tag) >> ID_BITS == 0 && is_it(slot ^ tag) {
                return slot ^ tag;
            }
            at = (at + 1) & mask;
        }
    }
}

/// Both halves of a full product, so that every bit of the inputs reaches every bit of the hash.
#[inline(always)]
fn mix(one: u64, other: u64) -> u64 {
    let product =
        u128::from(one ^ 0x9e37_79b9_7f4a_7c15) * u128::from(other ^ 0xd1b5_4a32_d192_ed03);
    product as u64 ^ (product >> 64) as u64
}

#[inline(always)]
fn pair(low: u32, high: u32) -> u64 {
    u64::from(low) | u64::from(high) << 32
}

#[inline(always)]
pub(super) fn hash_node(level: u8, [a, b, c, d]: [Id; 4]) -> u64 {
    mix(pair(a, b) ^ u64::from(level) << 57, pair(c, d))
}

pub(super) fn hash_leaf(rows: &Leaf) -> u64 {
    let mut hash: u64 = 0;
    for rows in rows.chunks_exact(4) {
        hash = hash.rotate_left(23) ^ mix(pair(rows[0], rows[1]), pair(rows[2], rows[3]));
    }
    mix(hash, 0)
}
