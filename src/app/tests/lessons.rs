//! The lessons in the docs, against the app.

use super::*;

/// A lesson is a command, then table rows of: minute, keys, quoted words on screen, what to say.
#[test]
fn the_lessons_work_key_for_key() {
    let lessons: Vec<_> =
        include_str!("../../../docs/classroom.md").split("## Lesson").skip(1).collect();
    assert_eq!(lessons.len(), 3);
    for lesson in lessons {
        let command = lesson.split('`').find_map(|code| code.strip_prefix("pots ")).unwrap();
        let name = command.replace(" --presenter", "").replace(" --hide-optimum", "");
        let mut player = Player::with(
            Opening::Puzzle(Box::new(puzzle(&name)), View::Play),
            Settings {
                presenter: true,
                hides_optimum: command.contains("--hide-optimum"),
                ..SETTINGS
            },
        );
        for row in lesson
            .lines()
            .skip_while(|line| !line.starts_with("| ---"))
            .skip(1)
            .take_while(|line| line.starts_with('|'))
        {
            let cells: Vec<_> = row.split('|').collect();
            for keys in cells[2].split(", ").filter(|keys| keys.contains('`')) {
                if let Some(text) = keys.trim().strip_prefix("type ") {
                    text.trim_matches('`').chars().for_each(|it| player.app.press(Key::Char(it)));
                    continue;
                }
                let (keys, times) = keys.split_once(" ×").unwrap_or((keys, "1"));
                player.press(
                    &format!("{} ", keys.replace('`', " ")).repeat(times.trim().parse().unwrap()),
                );
            }
            cells[3].split('"').skip(1).step_by(2).for_each(|words| _ = player.sees(words));
            if lesson.contains(": the gcd") {
                player.lacks("queue").lacks("Breadth");
            }
        }
    }
}
