//! Vectors of whole numbers, and sums that report overflow.

pub const MOST_DIMENSIONS: usize = 8;

/// Entries past the lattice's dimensions are zero.
pub type Vector = [i128; MOST_DIMENSIONS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overflow;

/// `sum + a × b`.
pub fn plus_product(sum: i128, a: i128, b: i128) -> Result<i128, Overflow> {
    let product = match (i64::try_from(a), i64::try_from(b)) {
        // Nearly always, and several times quicker than checking a wide product.
        (Ok(a), Ok(b)) => i128::from(a) * i128::from(b),
        _ => a.checked_mul(b).ok_or(Overflow)?,
    };
    sum.checked_add(product).ok_or(Overflow)
}

/// `vector + times × step`.
pub fn added(vector: &Vector, times: i128, step: &Vector) -> Result<Vector, Overflow> {
    let mut sum = *vector;
    for (entry, step) in sum.iter_mut().zip(step) {
        *entry = plus_product(*entry, times, *step)?;
    }
    Ok(sum)
}
