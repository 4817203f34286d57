//! Drawing seeds. Each kind has a shape of its own, so that colour is not needed.

use crate::Game;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::ink;

/// The plain kind's comes first.
const SHAPES: [&str; 8] = ["●", "◆", "○", "▲", "■", "◇", "△", "□"];

/// Which of some seeds are not of the plain kind, as in [`crate::Place::kinds`].
type Kinds = [(String, u32)];

pub struct Shapes {
    /// The kinds other than the plain one.
    others: Vec<String>,
    /// Such as `◆ stone, worth 10`, for each kind.
    pub key: Vec<String>,
}

impl Shapes {
    pub fn new(game: &Game) -> Self {
        let mut kinds: Vec<_> = game.notation().rules.kinds.iter().collect();
        kinds.sort_by_key(|kind| kind.lane.is_some());
        let key = kinds.iter().zip(SHAPES).map(|(kind, shape)| match kind.worth {
            1 => format!("{shape} {}", kind.noun.one),
            worth => format!("{shape} {}, worth {worth}", kind.noun.one),
        });
        Self { key: key.collect(), others: kinds.iter().skip(1).map(|kind| kind.name.clone()).collect() }
    }

    fn shape(&self, kind: &str) -> &'static str {
        SHAPES[self.others.iter().position(|other| other == kind).map_or(0, |index| index + 1)]
    }

    /// The plain ones come last, since they are the first to be left out.
    fn each(&self, seeds: u32, kinds: &Kinds) -> impl Iterator<Item = &'static str> {
        let others = kinds.iter().flat_map(|(kind, count)| (0..*count).map(|_| self.shape(kind)));
        others.chain(std::iter::repeat(SHAPES[0])).take(seeds as usize)
    }

    /// The count, and how many of those are of each other kind: `6 ◆1`, or `6◆1` with no gap.
    pub fn tally(&self, seeds: u32, kinds: &Kinds, gap: &str) -> String {
        let others = kinds.iter().map(|(kind, count)| format!("{gap}{}{count}", self.shape(kind)));
        format!("{seeds}{}", others.collect::<String>())
    }

    /// Some seeds, drawn if they are few.
    pub fn handful(&self, seeds: u32, kinds: &Kinds, most: u32) -> String {
        match seeds <= most {
            true => self.each(seeds, kinds).collect(),
            false => format!("{} × {}", SHAPES[0], self.tally(seeds, kinds, " ")),
        }
    }

    /// Seeds lie loose while there is room, and then packed. A `+` stands for those that do not fit.
    pub fn pile(&self, buffer: &mut Buffer, space: Rect, seeds: u32, kinds: &Kinds, style: Style) {
        let (width, height) = (u32::from(space.width), u32::from(space.height));
        let is_loose = seeds <= width.div_ceil(2) * height;
        let (across, shown) = (if is_loose { width.div_ceil(2) } else { width }, seeds.min(width * height));
        if shown == 0 {
            return;
        }
        let (rows, mut each) =
            (shown.div_ceil(across).max(shown.isqrt()).min(height), self.each(seeds, kinds));
        for row in 0..rows {
            let mut line: Vec<_> = each.by_ref().take(((shown + row) / rows) as usize).collect();
            if let Some(last) = line.last_mut().filter(|_| shown < seeds && row + 1 == rows) {
                *last = "+";
            }
            let n = (height - rows).div_ceil(2) + row;
            ink::centre(
                buffer,
                ink::line(space, n as u16),
                &line.join(if is_loose { " " } else { "" }),
                style,
            );
        }
    }
}
