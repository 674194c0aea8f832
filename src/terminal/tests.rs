//! A panic while the app holds a real terminal.

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::screen::Screen;

const IN_TERMINAL: &str = "POTS_TEST_PANIC";

#[test]
fn a_panic_restores_the_terminal_before_it_is_reported() {
    if std::env::var_os(IN_TERMINAL).is_some() {
        let _screen = Screen::open().unwrap();
        panic!("on purpose");
    }
    // The test runs itself again, this time in a pseudo-terminal.
    let mut again = CommandBuilder::new(std::env::current_exe().unwrap());
    again.args(["a_panic_restores_the_terminal", "--nocapture"]);
    again.env(IN_TERMINAL, "1");
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let before = pair.master.get_termios();
    let mut child = pair.slave.spawn_command(again).unwrap();
    drop(pair.slave);
    let output = std::io::read_to_string(pair.master.try_clone_reader().unwrap()).unwrap();

    assert!(!child.wait().unwrap().success());
    assert_eq!(pair.master.get_termios(), before);
    let (_, after_leaving) = output.rsplit_once("\x1b[?1049l").unwrap();
    assert!(
        after_leaving.contains("\x1b[?25h") && after_leaving.contains("on purpose"),
        "{output:?}"
    );
}
