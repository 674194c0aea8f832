//! The few SVG shapes that the figures and the worksheet are made of.

use crate::text::joined;

pub const INK: &str = "#22272e";
pub const MUTED: &str = "#6b7480";
pub const FAINT: &str = "#c5cbd3";
pub const WATER: &str = "#8ec5f5";
pub const ACCENT: &str = "#c8500a";

/// Text made safe inside XML or HTML, in an element or in an attribute.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Roughly how wide text is drawn, erring on the wide side.
pub fn text_width(text: &str, size: u32) -> u32 {
    text.chars().count() as u32 * size * 64 / 100
}

/// A drawing in progress.
#[derive(Default)]
pub struct Svg(String);

impl Svg {
    pub fn raw(&mut self, element: &str) {
        self.0 += element;
        self.0 += "\n";
    }

    /// Text centred on `x`, with its baseline at `y`.
    pub fn text(&mut self, (x, y): (u32, u32), size: u32, colour: &str, text: &str) {
        self.raw(&format!(
            r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{}</text>"#,
            escaped(text)
        ));
    }

    /// A figure's title with a caption under it. Returns the `y` below them.
    pub fn heading(&mut self, width: u32, title: &str, caption: &str) -> u32 {
        let top = self.paragraph(width, 8, 20, INK, title);
        self.paragraph(width, top + 4, 14, MUTED, caption)
    }

    /// Centred lines of text within `width`. Returns the `y` below them.
    fn paragraph(&mut self, width: u32, mut y: u32, size: u32, colour: &str, text: &str) -> u32 {
        for line in textwrap::wrap(text, ((width - 40) * 100 / (size * 58)) as usize) {
            y += size * 14 / 10;
            self.text((width / 2, y), size, colour, &line);
        }
        y
    }

    pub fn line(
        &mut self,
        points: impl IntoIterator<Item = (u32, u32)>,
        colour: &str,
        style: &str,
    ) {
        let points = joined(points.into_iter().map(|(x, y)| format!("{x},{y}")), " ");
        self.raw(&format!(
            r#"<polyline points="{points}" fill="none" stroke="{colour}" {style}/>"#
        ));
    }

    /// A thick line whose head has its point at `tip`.
    pub fn arrow(&mut self, (x, y): (u32, u32), tip: (f64, f64), colour: &str) {
        let (sin, cos) = (tip.1 - f64::from(y)).atan2(tip.0 - f64::from(x)).sin_cos();
        let at = |back: f64, aside: f64| {
            format!(
                "{:.1},{:.1}",
                tip.0 - back * cos - aside * sin,
                tip.1 - back * sin + aside * cos
            )
        };
        self.raw(&format!(
            r#"<polyline points="{x},{y} {}" stroke="{colour}" stroke-width="2.5"/>"#,
            at(8.0, 0.0)
        ));
        self.raw(&format!(
            r#"<polygon points="{} {} {}" fill="{colour}"/>"#,
            at(0.0, 0.0),
            at(12.0, 5.5),
            at(12.0, -5.5)
        ));
    }

    pub fn circle(&mut self, (x, y): (u32, u32), radius: u32, fill: &str, stroke: &str) {
        self.raw(&format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{stroke}" stroke-width="1.5"/>"#));
    }

    /// The drawing on a white ground, so that it reads on any slide.
    pub fn finish(self, (width, height): (u32, u32), title: &str) -> String {
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" role="img" font-family="Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linejoin="round">
<title>{}</title>
<rect width="{width}" height="{height}" fill="white"/>
{}</svg>
"#,
            escaped(title),
            self.0
        )
    }
}
