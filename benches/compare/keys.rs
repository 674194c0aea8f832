//! How soon a key is answered on each screen, in the terminal and in the page.

use std::path::Path;

use crate::report::{Finding, Spread, headings};
use crate::{app, page};

const HUGE: &str = "1000000000000000000 999999999999999999 500000000000000000";
const FIVE: &str = "23 25 27 29 31 --levels 11,13,7,20,0";
const LONG: &str = "200000 100001 99999 100000 --start 200000,0,0 --only 1-2,2-3,3:1";
const ENDLESS: &str = "9973 10007 10009 10037 --levels 4999,2500,7500,0";
const ENDLESS_BY_COST: &str = "23 25 27 29 31 37 --levels 11,13,7,20,5,0 --least drawn";
const PLUMBED: &str = "13 14 15 16 17 18 19 inf --amounts 1,2,3,40 --forbid 1:2,3:4,5-6,tap:2 \
    --price 1:_=2,_:3=4,fill=7 --litre-price fill=2,2:_=1";
const EIGHT_HUGE: &str = "999999999999999989 999999999999999967 888888888888888877 \
    777777777777777773 666666666666666661 555555555555555551 444444444444444443 \
    333333333333333331 123456789012345678";
const NEAR_POWERS: &str = "243 730 6560 19684 59049 177148 531441 1594322 265720";
const EXACT: &str = "--strategy astar --heuristic exact";
const TYPED: &str = "--heuristic min(abs(p1-4),abs(p2-4))/7";

const PLAYING: &str = "f Enter Enter d ArrowRight i u";
const STEPPING: &str = "ArrowRight ArrowRight ArrowLeft";
/// It goes to the end, and then records the next strategy.
const RECORDING: &str = "ArrowRight End v ArrowLeft u a ArrowDown Enter";
const CHARTING: &str = "ArrowRight End Home";

/// Keys go by their names in a browser, with spaces between.
pub struct Screen {
    name: &'static str,
    pub args: String,
    pub lead_in: String,
    keys: &'static str,
}

impl Screen {
    fn new(name: &'static str, args: &[&str], keys: &'static str) -> Self {
        Self { name, args: args.join(" ") + " --no-animation", lead_in: String::new(), keys }
    }

    fn after(self, lead_in: &str) -> Self {
        Self { lead_in: lead_in.into(), ..self }
    }

    pub fn presses(&self) -> impl Iterator<Item = &str> {
        self.keys.split(' ').cycle().take(240)
    }
}

fn screens() -> Vec<Screen> {
    vec![
        Screen::new("Setup", &[], "ArrowRight Tab ArrowLeft"),
        Screen::new("the book", &[], "j j k").after("b"),
        Screen::new("making a fiendish puzzle", &[], "n Enter").after("n j j Enter"),
        Screen::new("Play", &["6 9 5"], PLAYING),
        Screen { args: "3 5 8 4".into(), ..Screen::new("Play, pouring", &[], "1 f p 2 d") },
        Screen::new("Play after 10,000 moves", &["3 5 4"], "f d").after(&"f d ".repeat(5000)),
        Screen::new("Play, 10^18 litres", &[HUGE], PLAYING),
        Screen::new("Play, with every rule", &[PLUMBED], PLAYING),
        Screen::new("Play while a search runs", &[ENDLESS], PLAYING),
        Screen::new("Watch", &["100 99 50 --view watch"], STEPPING),
        Screen::new("Watch, 10^18 moves", &[HUGE, "--view watch"], STEPPING).after("End"),
        Screen::new("taking over a long plan", &[LONG, "--view watch"], "End ArrowLeft Enter Tab"),
        Screen::new("Search", &["100 99 50 --view search"], RECORDING),
        Screen::new("Search, presenter", &["3 5 8 4 --presenter --view search"], STEPPING),
        Screen::new("Search, five pots", &[FIVE, "--view search"], RECORDING),
        Screen::new("Search, side by side", &[FIVE, "--view search"], STEPPING).after("w Enter"),
        Screen::new("Search, by paths", &[FIVE, "--repeats path"], RECORDING),
        Screen::new("Search, an expression", &[FIVE, TYPED], RECORDING),
        Screen::new("Search, that with every rule", &[PLUMBED, TYPED], RECORDING),
        Screen::new("Search, exact, eight huge pots", &[EIGHT_HUGE, EXACT], RECORDING),
        Screen::new("Search, exact, next to powers", &[NEAR_POWERS, EXACT], RECORDING),
        Screen::new("Why", &["100 99 50 --view why"], CHARTING),
        Screen::new("Why, eight huge pots", &[EIGHT_HUGE, "--view why"], CHARTING),
    ]
}

pub fn run(folder: &Path) -> Vec<Finding> {
    let (mut in_terminal, mut in_page) = (Vec::new(), Vec::new());
    headings(&["ms: median, slowest", "80×24", "200×50", "page"]);
    for screen in screens() {
        let [usual, large] =
            [(80, 24), (200, 50)].map(|size| app::key_times(&screen, size, folder));
        let page = page::key_times(&screen, folder);
        println!("| {} | {usual} | {large} | {page} |", screen.name);
        in_terminal.extend([usual, large]);
        in_page.push(page);
    }
    for (by, puzzle) in [("moves", ENDLESS), ("litres", ENDLESS_BY_COST)] {
        let times = app::key_times_while_searching(puzzle, folder);
        println!("| a whole search by {by} | {times} | | |");
        in_terminal.push(times);
    }
    println!("\nThe app's first frame: {}", app::first_frame(folder));
    println!("The page's first picture: {}", page::first_picture(folder));
    app::idle_and_animate(folder);
    vec![worst("any key, in the terminal", &in_terminal), worst("any key, in the page", &in_page)]
}

fn worst(work: &'static str, screens: &[Spread]) -> Finding {
    let median = screens.iter().map(|times| times.median).fold(0.0, f64::max);
    let slowest = screens.iter().map(|times| times.slowest).fold(0.0, f64::max);
    Finding {
        work,
        goal: "median under 2 ms, none over 16",
        measured: format!("at worst {median:.1} ms and {slowest:.1} ms"),
        is_met: median < 2.0 && slowest <= 16.0,
    }
}
