//! The outline and the labels of each kind of map.

use ratatui::widgets::Borders;

use super::braille::{Stroke, line};
use super::plot::Plot;
use crate::app::widgets::{Canvas, abbreviated, width};
use crate::geometry::Point;
use crate::puzzle::Pot;

pub fn grid(canvas: &mut Canvas, plot: &Plot, edges: Borders, [across, up]: [Pot; 2], units: &str) {
    let style = canvas.theme.muted;
    let (left, bottom, (right, top)) = (plot.left, plot.bottom, plot.at(plot.extent));
    let frame = canvas.frame(edges);
    canvas.part(left, top, plot.width + 1, plot.height + 1).render(frame);
    let ticks = |most: u64, each: bool| if each { (0..=most).collect() } else { vec![0, most] };
    for x in ticks(plot.extent.0, plot.has_room(3, 0)) {
        canvas.around(plot.at((x, 0)).0, bottom + 1, &abbreviated(x, 8), style);
    }
    for y in ticks(plot.extent.1, plot.has_room(0, 1)) {
        let label = abbreviated(y, 6);
        canvas.put(left - 3 - width(&label), plot.at((0, y)).1, &label, style);
    }
    canvas.around((left + right) / 2, bottom + 2, &format!("{units} in pot {across} →"), style);
    canvas.put(left - 4, top - 1, &format!("↑ pot {up}"), style);
}

pub fn layers(canvas: &mut Canvas, plot: &Plot) {
    let (style, deepest) = (canvas.theme.muted, plot.extent.1);
    canvas.put(0, plot.bottom - plot.height - 1, "depth", style);
    let depths_per_row = deepest.div_ceil(plot.height.max(1) as u64).max(1);
    for depth in (0..=deepest).step_by(depths_per_row as usize) {
        canvas.put(0, plot.at((0, deepest - depth)).1, &depth.to_string(), style);
    }
}

pub fn triangle(canvas: &mut Canvas, plot: &Plot, table: &[Point], [left, right, top]: [Pot; 3]) {
    let (style, (end, peak)) = (canvas.theme.muted, plot.at(plot.extent));
    for side in table.windows(2) {
        line(canvas, plot.at(side[0]), plot.at(side[1]), Stroke::Outline);
    }
    canvas.put((plot.left - 3).max(0), plot.bottom + 1, &format!("← more in pot {left}"), style);
    canvas.around(end, plot.bottom + 1, &format!("more in pot {right} →"), style);
    canvas.around((plot.left + end) / 2, peak - 1, &format!("↑ more in pot {top}"), style);
}
