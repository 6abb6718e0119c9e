//! Draws the README's picture from the transcripts, and checks that it is up to date.
//!
//! `INSTA_UPDATE=always cargo test picture` draws it anew.

use std::fmt::Write;
use std::fs;

const PICTURE: &str = "docs/boards.svg";
/// Each board's transcript, and words that only that board has.
const BOARDS: [(&str, &str); 3] = [
    ("tests/play/snapshots/play__transcripts__chopsticks_for_two.snap", "knocked out Bob's 2"),
    ("tests/play/snapshots/play__transcripts__cricket_for_two.snap", "14 runs so far"),
    (
        "tests/bot/snapshots/bot__trail__a_won_yard_leads_to_a_garden_in_the_look_that_its_player_chose.snap",
        "Normal garden",
    ),
];
const COLUMN: usize = 330;
const MARGIN: usize = 16;
const CHARS_A_LINE: usize = 44;

struct Column {
    svg: String,
    left: usize,
    y: usize,
}

impl Column {
    fn text(&mut self, class: &str, x: usize, y: usize, text: &str) {
        let text = text.replace('&', "&amp;").replace('<', "&lt;");
        writeln!(self.svg, r#"<text class="{class}" x="{x}" y="{y}">{text}</text>"#).unwrap();
    }

    fn shape(&mut self, class: &str, x: usize, (width, height): (usize, usize)) {
        let y = self.y;
        writeln!(
            self.svg,
            r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}" rx="5"/>"#
        )
        .unwrap();
    }

    fn prose(&mut self, line: &str) {
        let (class, line) = match line.strip_prefix("-# ") {
            Some(small) => ("small", small),
            None if line.starts_with("**") => ("bold", line.trim_matches('*')),
            None => ("", line),
        };
        for line in textwrap::wrap(&line.replace(['\\', '`'], ""), CHARS_A_LINE) {
            self.y += 19;
            self.text(class, self.left, self.y - 4, &line);
        }
    }

    fn code(&mut self, block: &str) {
        let lines: Vec<_> = block.trim_matches('\n').lines().collect();
        self.y += 4;
        self.shape("block", self.left, (COLUMN - 2 * MARGIN, lines.len() * 18 + 10));
        for line in lines {
            self.y += 18;
            self.text("code", self.left + 8, self.y, line);
        }
        self.y += 14;
    }

    fn buttons(&mut self, row: &str) {
        let mut x = self.left;
        self.y += 6;
        for label in row[1..row.len() - 1].split("] [") {
            let width = (label.chars().count() * 7 + 24).max(52);
            self.shape("button", x, (width, 28));
            self.text("label", x + width / 2, self.y + 19, label);
            x += width + 6;
        }
        self.y += 28;
    }
}

fn draw() -> String {
    let (mut svg, mut height) = (String::new(), 0);
    for (number, (transcript, words)) in BOARDS.into_iter().enumerate() {
        let transcript = fs::read_to_string(transcript).unwrap();
        let message = transcript.split("\n> ").find(|it| it.contains(words)).unwrap();
        let mut column = Column { svg, left: number * COLUMN + MARGIN, y: MARGIN };
        for (index, part) in message.split_once('\n').unwrap().1.split("```").enumerate() {
            if index % 2 == 1 {
                column.code(part);
                continue;
            }
            for line in part.lines().filter(|line| !line.is_empty()) {
                if line.starts_with('[') { column.buttons(line) } else { column.prose(line) }
            }
        }
        (svg, height) = (column.svg, height.max(column.y + MARGIN));
    }
    let width = BOARDS.len() * COLUMN;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" xml:space="preserve">
<style>
text {{ font: 14px Helvetica, Arial, sans-serif; fill: #dbdee1; white-space: pre }}
.bold {{ font-weight: bold }} .small {{ font-size: 12px; fill: #949ba4 }} .code {{ font-family: Menlo, Consolas, "DejaVu Sans Mono", monospace }}
.label {{ fill: #fff; text-anchor: middle }} .block {{ fill: #1e1f22 }} .button {{ fill: #5865f2 }}
</style>
<rect width="{width}" height="{height}" rx="10" fill="#313338"/>
{svg}</svg>
"##
    )
}

#[test]
fn the_readmes_picture_shows_todays_boards() {
    if std::env::var("INSTA_UPDATE").is_ok_and(|it| it == "always") {
        fs::write(PICTURE, draw()).unwrap();
    }
    assert_eq!(fs::read_to_string(PICTURE).unwrap(), draw());
}
