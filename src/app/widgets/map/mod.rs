//! The map of the states: depth spreading out, and a path bouncing across like a billiard ball.

mod axes;
mod braille;
mod dot;
mod plot;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::{Line, Span};
use ratatui::widgets::Borders;
use strum::VariantArray;

use super::{Canvas, Spotlight, state_label, width};
use crate::app::controls::Action;
use crate::app::look::Theme;
use crate::geometry::{Map, Terrain};
use crate::puzzle::Unit;
use axes::{grid, layers, triangle};
use braille::{Stroke, line};
use dot::Dot;
use plot::Plot;

/// The most links of a path that are drawn: more would be a solid block.
const MOST_LINKS: usize = 400;

pub struct MapView<'a> {
    pub map: &'a Map,
    pub unit: Unit,
    pub light: &'a Spotlight<'a>,
}

/// How much there is room to say of each state.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Dot,
    Depth,
    Levels,
}

impl MapView<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (theme, area) = (canvas.theme, canvas.area());
        let with_key_of = |key_rows: usize| {
            let [picture, key] = Layout::vertical([Fill(1), Length(key_rows as u16)]).areas(area);
            let plot = Plot::new(self.map, picture);
            let entries = self.key(theme, &plot);
            let rows = entries.chunks(entries.len().div_ceil(key_rows));
            let lines: Vec<_> =
                rows.map(|row| Line::from(row.join(&Span::raw("  "))).centered()).collect();
            (picture, plot, key, lines)
        };
        let (picture, plot, key, lines) = Some(with_key_of(1))
            .filter(|(.., lines)| lines[0].width() <= area.width.into())
            .unwrap_or_else(|| with_key_of(2));
        self.draw_picture(&mut canvas.within(picture), &plot);
        canvas.within(key).text(&lines);
    }

    /// Each sign, and what it means.
    fn key(&self, theme: &Theme, plot: &Plot) -> Vec<Vec<Span<'static>>> {
        let entry = |(sign, style, meaning): (String, _, &str)| {
            vec![Span::styled(sign, style), Span::styled(format!(" {meaning}"), theme.muted)]
        };
        if self.map.terrain == Terrain::Layers {
            let looks = Dot::VARIANTS.iter().map(|dot| dot.look(theme));
            return looks
                .map(|(sign, style, meaning)| entry((sign.into(), style, meaning)))
                .collect();
        }
        let (shade, start) = (theme.depth(0, 0), &self.light.moment.nodes[0].levels);
        let found = match self.detail(plot) {
            Detail::Dot => ("●".into(), shade, "found, shaded by depth"),
            Detail::Depth => (" 2 ".into(), shade.bold().reversed(), "found, in 2 moves"),
            Detail::Levels => (
                format!(" {} ", state_label(start)),
                shade.bold().reversed(),
                "found, shaded by depth",
            ),
        };
        let path = (if theme.ascii { "**" } else { "⠒⠒" }.into(), theme.accent, "path");
        let mut entries = vec![found, path];
        if self.shows_lattice(plot) {
            entries.extend([
                ("○".into(), theme.good, "a goal"),
                ("·".into(), theme.muted, "not found"),
            ]);
        } else {
            entries.push(("✓".into(), theme.good, "the goal"));
        }
        entries.into_iter().map(entry).collect()
    }

    fn shows_lattice(&self, plot: &Plot) -> bool {
        !self.map.lattice.is_empty() && plot.has_room(1, 1)
    }

    fn detail(&self, plot: &Plot) -> Detail {
        // In the triangle, neighbours are two units apart.
        let units = if let Terrain::Triangle { .. } = self.map.terrain { 2 } else { 1 };
        let has_room = |columns: i32, rows| plot.has_room((columns as u64).div_ceil(units), rows);
        let nodes = self.light.final_nodes();
        let label_width =
            nodes.iter().take(200).map(|node| width(&state_label(&node.levels))).max();
        if has_room(label_width.unwrap_or(0) + 4, 2) {
            Detail::Levels
        } else if has_room(width(&self.map.reach.deepest.to_string()) + 2, 1) {
            Detail::Depth
        } else {
            Detail::Dot
        }
    }

    fn draw_picture(&self, canvas: &mut Canvas, plot: &Plot) {
        self.ground(canvas, plot);
        if self.map.terrain == Terrain::Layers {
            return self.dots(canvas, plot);
        }
        let path: Vec<_> = self
            .light
            .path
            .iter()
            .rev()
            .take(MOST_LINKS)
            .map(|state| plot.at(self.map.points[*state]))
            .collect();
        for link in path.windows(2) {
            line(canvas, link[0], link[1], Stroke::Path);
        }
        self.states(canvas, plot);
    }

    fn ground(&self, canvas: &mut Canvas, plot: &Plot) {
        let theme = canvas.theme;
        match self.map.terrain {
            Terrain::Grid { across, up } => {
                let is_open = self.map.table.first() != self.map.table.last();
                let edges = if is_open { Borders::ALL - Borders::RIGHT } else { Borders::ALL };
                grid(canvas, plot, edges, [across, up], &self.unit.plural())
            }
            Terrain::Triangle { corners } => triangle(canvas, plot, &self.map.table, corners),
            Terrain::Layers => layers(canvas, plot),
        }
        for (point, is_goal) in self.map.lattice.iter().filter(|_| self.shows_lattice(plot)) {
            let (x, y) = plot.at(*point);
            let (glyph, style) = if *is_goal { ('○', theme.good) } else { ('·', theme.muted) };
            canvas.glyph(x, y, glyph, style);
        }
    }

    /// In rows, a line or a bracket would cover other states, so each dot speaks for itself.
    fn dots(&self, canvas: &mut Canvas, plot: &Plot) {
        let light = self.light;
        let dot = |state| match state {
            _ if light.is_goal(state) => Dot::Goal,
            _ if light.is_on_path(state) => Dot::OnPath,
            _ if light.moment.is_waiting(state) => Dot::Waiting,
            _ => Dot::Taken,
        };
        let cell = |state: usize| plot.at(self.map.points[state]);
        // Where states share a cell, the one that matters most goes on top.
        let weight = |state: &usize| (*state == light.current, dot(*state));
        let states: Vec<_> = (0..light.moment.nodes.len()).collect();
        let crowds = states.chunk_by(|one, next| cell(*one) == cell(*next));
        let mut on_top: Vec<_> =
            crowds.filter_map(|crowd| crowd.iter().copied().max_by_key(weight)).collect();
        on_top.sort_by_cached_key(weight);
        for state in on_top {
            let ((x, y), dot) = (cell(state), dot(state));
            let (sign, style, _) = dot.look(canvas.theme);
            let is_current = state == light.current && dot >= Dot::OnPath;
            canvas.part(x, y, 1, 1).on_click(Action::State(state));
            canvas.glyph(x, y, sign, if is_current { style.reversed() } else { style });
        }
    }

    fn states(&self, canvas: &mut Canvas, plot: &Plot) {
        let (theme, light) = (canvas.theme, &self.light);
        let (nodes, detail, deepest) =
            (light.moment.nodes, self.detail(plot), self.map.reach.deepest);
        let numbered = detail != Detail::Dot;
        let mark = |state: usize| match detail {
            Detail::Levels => state_label(&nodes[state].levels),
            Detail::Depth => nodes[state].depth.to_string(),
            Detail::Dot => "●".into(),
        };
        // Where a state has several nodes, one that has been expanded goes on top.
        let (expanded, others): (Vec<_>, Vec<_>) = (0..nodes.len())
            .partition(|node| nodes[*node].expansion.is_some() && !light.moment.is_waiting(*node));
        for (state, node) in others.into_iter().chain(expanded).map(|state| (state, &nodes[state]))
        {
            let ((x, y), style) =
                (plot.at(self.map.points[state]), theme.depth(node.depth, deepest));
            canvas.part(x - 1, y, 3, 1).on_click(Action::State(state));
            if numbered {
                canvas.around(x, y, &format!(" {} ", mark(state)), style.bold().reversed());
            } else {
                canvas.glyph(x, y, '●', style);
            }
        }
        let goal = light.moment.goal();
        // A search that ends with no plan is at no state.
        let current = Some(light.current).filter(|_| !light.path.is_empty());
        for state in [goal, light.result, current].into_iter().flatten() {
            let is_goal = light.is_goal(state);
            let face = if is_goal && !numbered { "✓".into() } else { mark(state) };
            let (text, style) = match (state == light.current, is_goal) {
                (true, _) => (format!("[{face}]"), if is_goal { theme.good } else { theme.accent }),
                (false, true) => (if numbered { format!("✓{face}✓") } else { face }, theme.good),
                (false, false) => (format!("‹{face}›"), theme.strong),
            };
            let (x, y) = plot.at(self.map.points[state]);
            canvas.around(x, y, &text, if numbered { style.reversed() } else { style });
        }
    }
}
