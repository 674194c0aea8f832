//! An independent statement of the rules and a plain search, sharing no logic with the product.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

#[derive(Clone, Debug)]
pub enum Wanted {
    Any(u64),
    In(usize, u64),
    Total(u64),
    Levels(Vec<Option<u64>>),
    Amounts(Vec<u64>),
}

/// The capacity of a pot without limit, and the highest level in one that the search follows.
pub const INF: u64 = u64::MAX;
pub const DEEPEST: u64 = 40;

/// The options that name moves. A list that is empty is not given.
#[derive(Clone, Debug, Default)]
pub struct Lists {
    pub only: Vec<String>,
    pub forbid: Vec<String>,
    pub price: Vec<(String, u64)>,
    pub litre_price: Vec<(String, u64)>,
}

/// Whether an item such as `3:_` names a move, which is written as the judge writes it.
fn names(item: &str, action: &str) -> bool {
    let (kind, i, j) = (&action[..4], &action[5..6], action.get(7..8).unwrap_or(""));
    let (from, to) = match kind {
        "FILL" => ("tap", i),
        "DROP" => (i, "drain"),
        _ => (i, j),
    };
    let flows = [(from, to), (from, "_"), ("_", to), ("_", "_")].map(|(a, b)| format!("{a}:{b}"));
    let pipes = [format!("{from}-{to}"), format!("{to}-{from}")];
    item == kind.to_lowercase() || flows.iter().chain(&pipes).any(|name| name == item)
}

impl Lists {
    fn allow(&self, action: &str) -> bool {
        let is_in = |items: &[String]| items.iter().any(|item| names(item, action));
        (self.only.is_empty() || is_in(&self.only)) && !is_in(&self.forbid)
    }

    fn written(&self) -> String {
        let priced = |entries: &[(String, u64)]| {
            list(entries.iter().map(|(item, price)| format!("{item}={price}")), ",")
        };
        let options = [
            ("only", self.only.join(",")),
            ("forbid", self.forbid.join(",")),
            ("price", priced(&self.price)),
            ("litre-price", priced(&self.litre_price)),
        ];
        let given = options.into_iter().filter(|(_, list)| !list.is_empty());
        given.map(|(name, list)| format!(" --{name} {list}")).collect()
    }

    fn price_of(&self, action: &str, litres: u64) -> u64 {
        let (mut each, mut per_litre) = (u64::from(!self.price.is_empty()), 0);
        for (entries, price) in [(&self.price, &mut each), (&self.litre_price, &mut per_litre)] {
            entries.iter().filter(|(item, _)| names(item, action)).for_each(|it| *price = it.1);
        }
        each + per_litre * litres
    }
}

#[derive(Clone, Debug)]
pub struct Case {
    pub capacities: Vec<u64>,
    pub start: Vec<u64>,
    pub wanted: Wanted,
    /// Some of [`RULES`].
    pub rules: Vec<&'static str>,
    pub lists: Lists,
}

/// Each rule's option. The property tests try every set of them.
pub const RULES: &[&str] = &["--no-tap", "--no-drain"];

/// Whether a rule forbids a move, which is written as the judge writes it.
fn forbids(rule: &str, action: &str) -> bool {
    match rule {
        "--no-tap" => action.starts_with("FILL"),
        "--no-drain" => action.starts_with("DROP"),
        _ => panic!("the oracle does not know {rule}"),
    }
}

fn list(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

impl Case {
    pub fn judge(a: u64, b: u64, c: u64) -> Self {
        Self {
            capacities: vec![a, b],
            start: vec![0, 0],
            wanted: Wanted::Any(c),
            rules: Vec::new(),
            lists: Lists::default(),
        }
    }

    pub fn name(&self) -> String {
        let goal = match &self.wanted {
            Wanted::Any(target) => target.to_string(),
            Wanted::In(pot, target) => format!("{target} --in {}", pot + 1),
            Wanted::Total(target) => format!("{target} --total"),
            Wanted::Levels(levels) => {
                let cells =
                    levels.iter().map(|level| level.map_or("_".into(), |level| level.to_string()));
                format!("--levels {}", list(cells, ","))
            }
            Wanted::Amounts(amounts) => format!("--amounts {}", list(amounts, ",")),
        };
        let (capacities, start) =
            (list(&self.capacities, " ").replace(&INF.to_string(), "inf"), list(&self.start, ","));
        let rules: String = self.rules.iter().map(|rule| format!(" {rule}")).collect();
        format!("{capacities} {goal} --start {start}{rules}{}", self.lists.written())
    }

    pub fn is_met(&self, levels: &[u64]) -> bool {
        match &self.wanted {
            Wanted::Any(target) => levels.contains(target),
            Wanted::In(pot, target) => levels[*pot] == *target,
            Wanted::Total(target) => levels.iter().sum::<u64>() == *target,
            Wanted::Levels(wanted) => {
                wanted.iter().zip(levels).all(|(w, l)| w.is_none_or(|w| w == *l))
            }
            Wanted::Amounts(amounts) => {
                let mut left = levels.to_vec();
                let mut take =
                    |amount| left.iter().position(|it| it == amount).map(|at| left.remove(at));
                amounts.iter().all(|amount| take(amount).is_some())
            }
        }
    }

    /// The result of a move in the judge's notation, if the rules allow it.
    pub fn after(&self, levels: &[u64], action: &str) -> Option<Vec<u64>> {
        let mut next = levels.to_vec();
        let pot = |at: usize| {
            Some(usize::from(action.as_bytes().get(at)? - b'1')).filter(|pot| *pot < levels.len())
        };
        let i = pot(5)?;
        match &action[..4] {
            _ if self.rules.iter().any(|rule| forbids(rule, action)) => return None,
            _ if !self.lists.allow(action) => return None,
            "FILL" if self.capacities[i] == INF => return None,
            "FILL" => next[i] = self.capacities[i],
            "DROP" => next[i] = 0,
            "POUR" => {
                let j = pot(7).filter(|j| *j != i)?;
                next[j] = self.capacities[j].min(levels[i] + levels[j]);
                next[i] = levels[i] + levels[j] - next[j];
            }
            _ => return None,
        }
        Some(next)
    }

    pub fn move_names(&self) -> Vec<String> {
        let pots = 1..=self.capacities.len();
        let of = |i| {
            pots.clone()
                .map(move |j| format!("POUR({i},{j})"))
                .chain([format!("FILL({i})"), format!("DROP({i})")])
        };
        pots.clone().flat_map(of).collect()
    }

    /// Whether the moves are all allowed and end at the goal.
    pub fn is_solved_by(&self, moves: impl IntoIterator<Item = impl AsRef<str>>) -> bool {
        let end = moves
            .into_iter()
            .try_fold(self.start.clone(), |levels, action| self.after(&levels, action.as_ref()));
        end.is_some_and(|levels| self.is_met(&levels))
    }

    /// Every state within `depth` moves, with its distance from the start.
    pub fn distances(&self, depth: u64) -> HashMap<Vec<u64>, u64> {
        let names = self.move_names();
        let mut distances = HashMap::from([(self.start.clone(), 0)]);
        let mut queue = VecDeque::from([(self.start.clone(), 0)]);
        while let Some((levels, distance)) =
            queue.pop_front().filter(|(_, distance)| *distance < depth)
        {
            for next in names.iter().filter_map(|action| self.after(&levels, action)) {
                distances.entry(next.clone()).or_insert_with(|| {
                    queue.push_back((next, distance + 1));
                    distance + 1
                });
            }
        }
        distances
    }

    pub fn optimum_among(&self, distances: &HashMap<Vec<u64>, u64>) -> Option<u64> {
        distances
            .iter()
            .filter(|(levels, _)| self.is_met(levels))
            .map(|(_, distance)| *distance)
            .min()
    }

    pub fn optimum(&self) -> Option<u64> {
        self.optimum_among(&self.distances(u64::MAX))
    }
}

/// Litres or moves, and then moves.
pub type Cost = (u64, u64);

impl Case {
    /// What a move costs: `least` is `moves`, `drawn`, `dropped`, `poured` or `price`.
    pub fn cost(&self, least: &str, action: &str, before: &[u64], after: &[u64]) -> u64 {
        let shifted = before.iter().zip(after).map(|(old, new)| old.abs_diff(*new)).max().unwrap();
        match (least, &action[..4]) {
            ("price", _) => self.lists.price_of(action, shifted),
            ("moves", _) => 1,
            ("drawn", "FILL") | ("dropped", "DROP") | ("poured", "POUR") => shifted,
            _ => 0,
        }
    }

    pub fn is_too_deep(&self, levels: &[u64]) -> bool {
        levels.iter().zip(&self.capacities).any(|(level, most)| *most == INF && *level > DEEPEST)
    }

    /// The optimum by Dijkstra's search, and how many plans attain it.
    pub fn cheapest(&self, least: &str) -> Option<(Cost, u128)> {
        let mut waiting = BTreeMap::from([(((0, 0), self.start.clone()), 1)]);
        let (mut settled, mut best) = (HashSet::new(), None::<(Cost, u128)>);
        while let Some(((cost, levels), ways)) = waiting.pop_first() {
            if best.is_some_and(|(optimum, _)| cost > optimum) || !settled.insert(levels.clone()) {
                continue;
            } else if self.is_met(&levels) {
                best.get_or_insert((cost, 0)).1 += ways;
                continue;
            }
            for action in self.move_names() {
                if let Some(next) = self.after(&levels, &action).filter(|it| !self.is_too_deep(it))
                {
                    let cost = (cost.0 + self.cost(least, &action, &levels, &next), cost.1 + 1);
                    *waiting.entry((cost, next)).or_default() += ways;
                }
            }
        }
        best
    }
}
