//! The proof for many pots: what each gives or takes, what that costs in moves, and the sum.

use super::Paragraph::{self, Prose, Sum};
use crate::solve::Share;
use crate::text::{counted, joined};

pub fn prices(shares: &[Share]) -> Vec<Paragraph> {
    let rule = "A pot must be refilled to give again, and dropped to take again. So each potful costs two moves, except that the first turn may need only one.";
    let used = (1..).zip(shares).filter(|(_, share)| share.price() > 0 || share.is_keeper);
    let line = |(pot, share): (u8, &Share)| {
        let keeps = if share.is_keeper { ", keeps the rest" } else { "" };
        let part = match part(share) {
            Some(part) => format!("{part}{keeps}"),
            None => "keeps the target".into(),
        };
        Sum(format!("pot {pot} {part}: {}", counted(share.price(), "move")))
    };
    let total: u64 = shares.iter().map(Share::price).sum();
    let sum = joined(used.clone().map(|(_, share)| share.price()), " + ");
    let conclusion =
        "Every plan is such a sum of potfuls, and no sum that makes the target costs less.";
    let lines = used.map(line).chain([Sum(format!("moves: {sum} = {total}"))]);
    [Prose(rule.into())].into_iter().chain(lines).chain([Prose(conclusion.into())]).collect()
}

/// `gives 2×5`, if the pot gives or takes anything.
fn part(share: &Share) -> Option<String> {
    let level = Some(share.level).filter(|level| share.counts_level && *level > 0);
    let potfuls = format!("{}×{}", share.potfuls.unsigned_abs(), share.capacity);
    Some(match (level, share.potfuls) {
        (None, 0) => return None,
        (None, 1..) => format!("gives {potfuls}"),
        (None, _) => format!("takes {potfuls}"),
        (Some(level), 0) => format!("gives its {level}"),
        (Some(level), 1..) => format!("gives its {level} and {potfuls}"),
        (Some(level), _) => format!("gives its {level}, takes {potfuls}"),
    })
}
