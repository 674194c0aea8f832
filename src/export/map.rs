//! The map of the states, each with its levels, and the plan across it.

use foldhash::{HashMap, HashSet};

use super::nodes::{self, BOX_HEIGHT, Pixel, box_width, boxes};
use super::svg::{INK, MUTED, Svg};
use crate::geometry::{Map, Point, Reach, Terrain, scaled};
use crate::lab::{Node, Trace};
use crate::words;

/// The widths of plot to try, until the boxes no longer touch.
const PLOT_WIDTHS: [u16; 3] = [760, 1100, 1500];
const MARGIN: u32 = 100;

/// Turns the map's points into pixels.
struct Frame {
    extent: Point,
    origin: Pixel,
    size: (u16, u16),
}

impl Frame {
    fn new(map: &Map, width: u16) -> Self {
        let (across, up) = map.extent;
        let height = match map.terrain {
            Terrain::Triangle { .. } => scaled(up, across, width / 15 * 26),
            _ => scaled(up, across, width).clamp(160, width / 4 * 3),
        };
        Self { extent: map.extent, origin: (MARGIN, height.into()), size: (width, height) }
    }

    fn at(&self, (x, y): Point) -> Pixel {
        let (across, up) =
            (scaled(x, self.extent.0, self.size.0), scaled(y, self.extent.1, self.size.1));
        (self.origin.0 + u32::from(across), self.origin.1 - u32::from(up))
    }

    fn has_room(&self, map: &Map, boxed: u32) -> bool {
        let are_apart = |a: &Point, b: &Point| {
            let (here, there) = (self.at(*a), self.at(*b));
            a == b
                || here.0.abs_diff(there.0) > boxed + 6
                || here.1.abs_diff(there.1) > BOX_HEIGHT + 4
        };
        map.points
            .iter()
            .enumerate()
            .all(|(at, a)| map.points[..at].iter().all(|b| are_apart(a, b)))
    }
}

/// Where the pots' own geometry would crowd the boxes, the states go in rows by depth.
pub fn draw(trace: &Trace) -> String {
    let (map, boxed) = (
        Map::new(&trace.puzzle, trace.nodes(), Reach::default().and(trace.nodes())),
        box_width(trace),
    );
    let shown = one_for_each_state(trace);
    let mut frames = PLOT_WIDTHS
        .into_iter()
        .filter(|_| map.terrain != Terrain::Layers)
        .map(|width| Frame::new(&map, width));
    let frame = frames.find(|frame| frame.has_room(&map, boxed));
    let plot = frame.as_ref().map_or(ROW_WIDTH, |frame| frame.size.0.into());
    let width = plot + 2 * MARGIN;

    let (mut svg, title) = (Svg::default(), words::task(&trace.puzzle));
    let key = if frame.is_some() {
        "Each box is a state, with its depth."
    } else {
        "Each box is a state."
    };
    let top = svg.heading(width, &title, &nodes::caption(trace, key));
    nodes::key(
        &mut svg,
        (width / 2, top + 28),
        trace,
        &shown,
        frame.is_some() && !map.lattice.is_empty(),
    );
    let top = top + 100;
    let (places, bottom, shows_depth) = match frame {
        Some(mut frame) => {
            frame.origin.1 += top;
            ground(&mut svg, &map, &frame, &trace.puzzle.unit().plural());
            (map.points.iter().map(|point| frame.at(*point)).collect(), frame.origin.1 + 80, true)
        }
        None => {
            let (places, bottom) = rows(&mut svg, trace.nodes(), &shown, boxed, top - 20);
            (places, bottom, false)
        }
    };
    let of_state: HashMap<_, _> =
        shown.iter().map(|node| (trace.nodes()[*node].levels, *node)).collect();
    for node in &shown {
        if let Some(parent) = trace.nodes()[*node].parent() {
            let from = places[of_state[&trace.nodes()[parent].levels]];
            nodes::link(&mut svg, [from, places[*node]], boxed, false);
        }
    }
    for pair in trace.answer.windows(2) {
        nodes::link(&mut svg, [places[pair[0]], places[pair[1]]], boxed, true);
    }
    boxes(&mut svg, trace, &shown, |node| places[node], |node| shows_depth.then_some(node.depth));
    svg.finish((width, bottom), &title)
}

/// Of a state's nodes, the one on the plan, or else the first that did not give way to another.
fn one_for_each_state(trace: &Trace) -> Vec<usize> {
    let nodes = trace.nodes();
    let mut shown: Vec<_> = (0..nodes.len()).collect();
    shown.sort_by_key(|node| (!trace.answer.contains(node), nodes[*node].replaced_at.is_some()));
    let mut states = HashSet::default();
    shown.retain(|node| states.insert(nodes[*node].levels));
    shown.sort_unstable();
    shown
}

const ROW_WIDTH: u32 = 1000;

/// A place for each node that is shown, in one row or more for each depth, and the `y` below them all.
fn rows(
    svg: &mut Svg,
    nodes: &[Node],
    shown: &[usize],
    boxed: u32,
    mut y: u32,
) -> (Vec<Pixel>, u32) {
    let mut places = vec![(0, 0); nodes.len()];
    let per_row = (ROW_WIDTH / (boxed + 6)).max(1) as usize;
    for depth in 0..=Node::deepest(nodes) {
        let layer: Vec<_> =
            shown.iter().copied().filter(|node| nodes[*node].depth == depth).collect();
        if layer.is_empty() {
            continue;
        }
        svg.text((MARGIN / 2, y + 5), 14, MUTED, &format!("depth {depth}"));
        for row in layer.chunks(layer.len().div_ceil(layer.len().div_ceil(per_row))) {
            let pitch = (ROW_WIDTH / row.len() as u32).min(3 * boxed);
            let left = MARGIN + (ROW_WIDTH - pitch * (row.len() as u32 - 1)) / 2;
            (0..).zip(row).for_each(|(at, node)| places[*node] = (left + at * pitch, y));
            y += BOX_HEIGHT + 8;
        }
        y += 36;
    }
    (places, y)
}

fn ground(svg: &mut Svg, map: &Map, frame: &Frame, units: &str) {
    let ((left, bottom), (right, top)) = (frame.at((0, 0)), frame.at(map.extent));
    match map.terrain {
        Terrain::Grid { across, up } => {
            svg.text(
                ((left + right) / 2, bottom + 44),
                14,
                INK,
                &format!("{units} in pot {across} →"),
            );
            svg.text((left, top - 28), 14, INK, &format!("↑ {units} in pot {up}"));
        }
        Terrain::Triangle { corners: [to_left, to_right, to_top] } => {
            svg.text((left, bottom + 38), 14, INK, &format!("← more in pot {to_left}"));
            svg.text((right, bottom + 38), 14, INK, &format!("more in pot {to_right} →"));
            svg.text(((left + right) / 2, top - 24), 14, INK, &format!("↑ more in pot {to_top}"));
        }
        Terrain::Layers => {}
    }
    let outline = map.table.iter().map(|corner| frame.at(*corner));
    svg.line(outline, MUTED, r#"stroke-width="1.5""#);
    for (point, is_goal) in &map.lattice {
        nodes::dot(svg, frame.at(*point), *is_goal);
    }
}
