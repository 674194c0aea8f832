//! The `pots` program.

#[cfg(not(target_family = "wasm"))]
fn main() -> color_eyre::Result<std::process::ExitCode> {
    use color_eyre::config::{HookBuilder, Theme};

    // Installed first, so that the app's own hook restores the terminal before a report is printed.
    let no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    HookBuilder::default().theme(if no_colour { Theme::new() } else { Theme::dark() }).install()?;
    Ok(pots::run())
}

/// WebAssembly has no command line and no terminal. A host there uses the library.
#[cfg(target_family = "wasm")]
fn main() {}
