//! What a file's name says that it holds.

use std::path::Path;

use super::Failure;
use crate::text::shortened;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Svg,
    Dot,
    Html,
    /// A format that pots does not write.
    Other,
}

const OTHERS: &str = "png jpg jpeg gif webp bmp tif tiff avif pdf eps ps emf wmf tex md doc docx odt rtf ppt pptx csv xlsx json";

fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_lowercase())
}

/// None if the name promises no format.
pub fn named_kind(path: &Path) -> Option<FileKind> {
    match &extension(path)?[..] {
        "svg" => Some(FileKind::Svg),
        "dot" | "gv" => Some(FileKind::Dot),
        "html" | "htm" => Some(FileKind::Html),
        other => OTHERS.split(' ').any(|known| known == other).then_some(FileKind::Other),
    }
}

/// Refuses a name, with the way to get such a file from the kind that pots writes.
pub fn refusal(path: &Path, written: FileKind) -> Failure {
    let wanted = extension(path).unwrap_or_default();
    let ours = if written == FileKind::Html { "html" } else { "svg" };
    let [from, to] =
        [&path.with_extension(ours), path].map(|path| shortened(&path.to_string_lossy(), 80));
    let command = match (written, &wanted[..]) {
        (FileKind::Html, "pdf") => {
            format!("chromium --headless --no-pdf-header-footer --print-to-pdf={to} {from}")
        }
        (FileKind::Html, _) => format!("pandoc {from} -o {to}"),
        (_, "png" | "pdf" | "eps" | "ps") => format!("rsvg-convert -f {wanted} {from} -o {to}"),
        _ => format!("magick {from} {to}"),
    };
    Failure::BadInput(format!(
        "this cannot be written as .{wanted}; use --output {from}, and convert it with: {command}"
    ))
}
