//! Reading a section of a snapshot back, as far as is needed to say how two differ. Any text will do.

#[derive(Debug, Default)]
pub struct Part<'a> {
    pub title: &'a str,
    /// All of them, the title included, but for blank ones.
    pub lines: Vec<&'a str>,
    pub start: &'a str,
    /// Of the first game.
    pub steps: Vec<Step<'a>>,
    pub games: Vec<Listed<'a>>,
}

#[derive(Debug, PartialEq)]
pub struct Step<'a> {
    pub number: usize,
    /// Who plays what, and what else was legal.
    pub choice: &'a str,
    /// Each is a position, and perhaps two spaces and some remarks.
    pub laps: Vec<&'a str>,
}

#[derive(Debug, PartialEq)]
pub struct Listed<'a> {
    pub number: u64,
    pub moves: usize,
    pub end: &'a str,
    pub marks: String,
}

pub fn position_in(lap: &str) -> &str {
    lap.split("  ").next().unwrap_or(lap)
}

pub fn parts(page: &str) -> Vec<Part<'_>> {
    let mut parts: Vec<Part<'_>> = Vec::new();
    for line in page.lines().filter(|line| !line.is_empty()) {
        if line.starts_with("== ") {
            parts.push(Part { title: line.trim_matches(['=', ' ']), ..Part::default() });
        }
        if let Some(part) = parts.last_mut() {
            part.lines.push(line);
            part.read(line);
        }
    }
    parts
}

impl<'a> Part<'a> {
    fn read(&mut self, line: &'a str) -> Option<()> {
        if let Some(detail) = line.strip_prefix("  ") {
            match self.games.last_mut() {
                Some(game) => game.marks.push_str(detail),
                None => self.steps.last_mut()?.laps.push(detail),
            }
            return Some(());
        }
        let (label, rest) = line.split_once(": ")?;
        match label.split_once(' ').unwrap_or((label, "")) {
            ("Start", _) => self.start = rest,
            ("Move", number) => {
                self.steps.push(Step { number: number.parse().ok()?, choice: rest, laps: Vec::new() })
            }
            ("Game", number) => self.games.push(Listed {
                number: number.parse().ok()?,
                moves: rest.split_once(' ')?.0.parse().ok()?,
                end: rest.split_once(" to ")?.1,
                marks: String::new(),
            }),
            _ => {}
        }
        Some(())
    }
}
