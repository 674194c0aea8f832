//! What the system asks of the app, by a signal or a key.

#[derive(Clone, Copy)]
#[cfg_attr(windows, allow(dead_code, reason = "Windows has no job control"))]
pub enum Demand {
    Suspend,
    Resume,
    /// With the signal to die of.
    End(i32),
}
