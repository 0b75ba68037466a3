//! Moving bits about. A row in *natural* order has cell x at bit `x % 64` of word `x / 64`.

/// The 64 cells from x of a row in natural order.
pub(super) fn bits_from(row: &[u64], x: usize) -> u64 {
    let wide = u128::from(row[x / 64 + 1]) << 64 | u128::from(row[x / 64]);
    (wide >> (x % 64)) as u64
}

/// Makes alive the cells that `bits` has, from x in a row in natural order.
#[inline]
pub(super) fn add_bits(row: &mut [u64], x: usize, bits: u64) {
    let wide = u128::from(bits) << (x % 64);
    row[x / 64] |= wide as u64;
    row[x / 64 + 1] |= (wide >> 64) as u64;
}

/// A word with its `count` lowest bits set.
pub(super) fn lowest_bits(count: usize) -> u64 {
    u64::MAX.checked_shr(64 - count as u32).unwrap_or(0)
}

/// Swaps the rows and columns of a square of bits, by swapping ever smaller corners.
pub(super) fn transposed(mut square: [u64; 64]) -> [u64; 64] {
    let mut mask = u64::MAX;
    for side in [32, 16, 8, 4, 2, 1] {
        mask ^= mask << side;
        for rows in square.chunks_exact_mut(2 * side) {
            let (upper, lower) = rows.split_at_mut(side);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let swapped = (*upper >> side ^ *lower) & mask;
                *upper ^= swapped << side;
                *lower ^= swapped;
            }
        }
    }
    square
}
