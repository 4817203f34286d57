//! Positions as SVG.
//!
//! `plan` says where the places stand; `ground`, `arrows` and `places` draw, in that order.

mod arrows;
mod canvas;
mod ground;
mod key;
mod places;
mod plan;

pub use canvas::escaped;
pub use key::Key;
pub use places::Stress;

use crate::game::notation::Sight;
use crate::game::{Place, Position};
use crate::language::model::{Holder, Id, Kind, Site};
use canvas::{Canvas, Point};
use places::{Face, MOST_DOTS};
use plan::Plan;

/// A wider board is printed too small for a name in every hole.
const MOST_NAMED_COLUMNS: usize = 12;
/// A longer local name goes in the key.
const LONGEST_PLATE: usize = 12;

impl Position {
    /// A picture of it as one `<svg>` element: the seeds, the path of sowing, the names and owners of the
    /// holes, and a key. It has no script, id or link, so it can be saved as a file or put in any page.
    ///
    /// ```
    /// let game = mg::Description::built_in("oware")?.game(&mg::Settings::default())?;
    /// assert!(game.start()?.svg().contains("<title>c1: 4 "));
    /// # Ok::<(), mg::Error>(())
    /// ```
    pub fn svg(&self) -> String {
        let layout = self.game().board().layout;
        let is_roomy = layout.columns <= MOST_NAMED_COLUMNS * if layout.ring { 2 } else { 1 };
        let plan = if is_roomy { Plan::new(self, 76.0, 26.0) } else { Plan::new(self, 58.0, 20.0) };
        let mut key = Key::default();
        let (mut canvas, mut lines) =
            draw(self, &plan, &mut key, Detail::Full { is_roomy }, |_| Stress::None);
        lines.extend(key.lines().into_iter().chain(notes(self)));
        // A wide board is shrunk to fit its page, and the key must still be read.
        let (size, room) = ((canvas.size().0 / 65.0).max(13.0), canvas.size().0.max(560.0));
        canvas.most.1 += 4.0;
        let middle = (canvas.least.0 + canvas.most.0) / 2.0;
        for line in lines {
            canvas.text(Point(middle, canvas.most.1 + size * 0.8), size, room, &line, ground::FAINT);
        }
        canvas.svg(&label(self), 1.0)
    }
}

/// A small picture with no path, whose signs are left in the key. Gives its SVG and its width.
pub fn sketch(position: &Position, key: &mut Key, stress: impl Fn(&Place) -> Stress) -> (String, f64) {
    const SCALE: f64 = 0.56;
    let (canvas, _) = draw(position, &Plan::new(position, 47.0, 19.5), key, Detail::Sketch, stress);
    (canvas.svg(&label(position), SCALE), canvas.size().0 * SCALE)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Full { is_roomy: bool },
    Sketch,
}

/// Also gives what there is to say of the arrows.
fn draw(
    position: &Position,
    plan: &Plan<'_>,
    key: &mut Key,
    detail: Detail,
    stress: impl Fn(&Place) -> Stress,
) -> (Canvas, Vec<String>) {
    let (notation, places) = (position.game().notation(), position.places());
    let (is_full, is_roomy) = (detail != Detail::Sketch, detail == Detail::Full { is_roomy: true });
    let mut canvas = Canvas::default();
    let unnamed = ground::draw(&mut canvas, plan, position, !is_roomy);
    let local = |hole: Id| notation.rules.wording.place(hole).map(|noun| noun.one.as_str());
    let fits = |name: &str| is_roomy && name.chars().count() <= LONGEST_PLATE;
    let plated = plan.board.holes_where(|hole| local(hole).is_some_and(fits));
    let lines = if is_full { arrows::draw(&mut canvas, plan, position, plated) } else { Vec::new() };
    let is_plain =
        |place: &Place| place.seeds <= MOST_DOTS && place.kinds.is_empty() && place.marks.is_empty();
    let has_dots = is_roomy && places.iter().filter(|place| place.row > 0).all(is_plain);
    for (place, spot) in places.iter().zip(&plan.spots) {
        let (is_hole, mut signs) = (place.row > 0, key.signs(position, place));
        if unnamed.has(spot.id) {
            let owner = notation.spoken_player(notation.owner(position.frame(), spot.id));
            signs.push(key.sign(format!("{owner}'s {}", notation.rules.wording.hole.one)));
        }
        let local = local(spot.id).filter(|_| is_hole && is_full);
        let plate = local.filter(|_| plated.has(spot.id));
        signs.extend(local.filter(|_| plate.is_none()).map(|name| key.sign(name.to_owned())));
        let name = match is_hole {
            true => Vec::from_iter(is_roomy.then(|| place.name.clone())),
            false => pit_name(position, spot.id),
        };
        let has_dots = has_dots && is_hole && signs.is_empty();
        let face = Face { place, spot, name, plate, signs, has_dots, stress: stress(place) };
        let holds = match place.closed {
            true => "closed".to_owned(),
            false => notation.rules.wording.seed.counted(place.seeds.into()),
        };
        canvas.titled(&format!("{}: {holds}", notation.spoken(spot.id)), |canvas| face.draw(canvas));
    }
    (canvas, lines)
}

/// On two lines at most.
fn pit_name(position: &Position, id: Id) -> Vec<String> {
    let (name, board) = (position.game().notation().spoken(id), position.game().board());
    let is_owned = matches!(board.place(id).site, Site::Store | Site::Aside) && board.place(id).owner != 0;
    match name.split_once(' ') {
        Some((_, rest)) if is_owned && board.players.len() == 1 => vec![rest.to_owned()],
        Some((first, rest)) => vec![first.to_owned(), rest.to_owned()],
        None => vec![name],
    }
}

/// What a player may know that is not drawn, such as `round: 2`.
pub fn notes(position: &Position) -> Vec<String> {
    let (notation, places) = (position.game().notation(), position.places());
    let marks = notation.rules.variables.iter().enumerate();
    let marks =
        marks.filter(|(_, variable)| variable.holder == Holder::Place || variable.kind == Kind::Place);
    let marks: Vec<&str> =
        marks.filter_map(|(index, _)| notation.variable_name(index, Sight::Player)).collect();
    let is_drawn = |name: &str| {
        name == "owner"
            || notation.rules.kinds.iter().any(|kind| kind.noun.many == name)
            || marks.contains(&name)
            || places.iter().any(|place| place.name == name)
    };
    let notes = notation.notes(position.frame(), Sight::Player).into_iter().filter(|note| !is_drawn(note.0));
    notes.map(|(name, value)| format!("{}: {value}", name.replace('_', " "))).collect()
}

/// For those who cannot see it.
fn label(position: &Position) -> String {
    let notation = position.game().notation();
    let held = position.shown().iter().zip(position.places()).filter(|(_, place)| place.seeds > 0);
    let held: Vec<String> =
        held.map(|(id, place)| format!("{} in {}", place.seeds, notation.spoken(id))).collect();
    if held.is_empty() { "An empty board".to_owned() } else { format!("A board with {}", held.join(", ")) }
}
