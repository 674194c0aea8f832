//! What a key asks for.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    // Anywhere.
    Quit,
    Back,
    Help,
    Book,
    New,
    Theme,
    Presenter,
    // Any view of a puzzle.
    Turn(i8),
    Edit,
    Coach,
    Command,
    // What these do depends on the screen.
    Confirm,
    /// Right, or with -1 left.
    Horizontal(i8),
    /// Down, or with -1 up.
    Vertical(i8),
    Page(i8),
    First,
    Last,
    Type(char),
    Erase,
    // Setup.
    Resume,
    // Play.
    Fill,
    Drop,
    Pour,
    Undo,
    Redo,
    Restart,
    Hint,
    Compare,
    ShowRest,
    // Watch and Search.
    PlayPause,
    Speed(i8),
    GoTo,
    Jump(u64),
    Unit,
    DepthFirst,
    Picture,
    IntoMap,
}
