//! A plan as the judge wants it: a move to a line.

use std::io::{self, Write};
use std::ops::Range;
use std::sync::LazyLock;

use super::sink::{BATCH, Sink};
use crate::solve::Plan;
use crate::solve::two_pots::PAIRS;

/// `FILL(1)` or `DROP(2)`, then a POUR, with their line ends.
type PairText = [u8; 18];

static PAIR_TEXTS: LazyLock<[PairText; 4]> = LazyLock::new(|| {
    PAIRS.map(|[opener, pour]| {
        format!("{opener}\n{pour}\n").into_bytes().try_into().expect("every pair is as long")
    })
});

#[inline(always)]
pub fn write(sink: &mut Sink<impl Write>, plan: &Plan, range: Range<u64>) -> io::Result<()> {
    let Some((stretch, walk)) = plan.walk_in(&range) else { return singly(sink, plan, range) };
    singly(sink, plan, range.start..stretch.start)?;
    let texts = &*PAIR_TEXTS;
    let (pairs, mut done) = ((stretch.end - stretch.start) / 2, 0);
    while done < pairs {
        let batch = (pairs - done).min(BATCH.div_ceil(size_of::<PairText>()) as u64);
        // An iterator of arrays has a known length, so this checks for room only once. It owns its
        // walk, which then stays in registers.
        let mut walk = walk.after(done);
        sink.bytes.extend((0..batch as usize).flat_map(move |_| texts[walk.next_pair() % 4]));
        done += batch;
        sink.flush_if_full()?;
    }
    singly(sink, plan, stretch.end..range.end)
}

#[inline(always)]
fn singly(sink: &mut Sink<impl Write>, plan: &Plan, range: Range<u64>) -> io::Result<()> {
    if range.is_empty() {
        return Ok(());
    }
    plan.moves_in(range).try_for_each(|action| sink.action(action).put("\n").flush_if_full())
}
