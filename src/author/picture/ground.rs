//! The board itself: whose holes are whose, and the letters and numbers that name them.

use super::canvas::{Canvas, INK, Point, width_of};
use super::plan::Plan;
use crate::game::Position;
use crate::language::model::{Board, Heading, Id, Set};

/// Neighbours differ in depth as well as in hue, for printing in black and white.
const TINTS: [&str; 9] =
    ["#fff", "#f7ecd4", "#bccbd6", "#e6f0da", "#d6bfc6", "#fbe6dc", "#b9cdbd", "#ece8f7", "#d2c6ab"];
const NAME: &str = r#"font-weight="bold""#;
pub const FAINT: &str = r##"fill="#555""##;

/// Draws the ground, and gives the holes whose owner it could not name.
pub fn draw(canvas: &mut Canvas, plan: &Plan<'_>, position: &Position, coordinates: bool) -> Set {
    let (notation, board) = (position.game().notation(), plan.board);
    let owner = |hole: Id| (hole != 0).then(|| notation.owner(position.frame(), hole));
    let mut borders = String::new();
    for hole in board.holes.iter() {
        let (outline, sides) = cell(plan, hole);
        let tint = TINTS[usize::from(owner(hole).unwrap_or(0)) % TINTS.len()];
        canvas.path(&outline, &format!(r#"fill="{tint}" stroke="{tint}""#));
        for (heading, side) in sides {
            // The inner edge of a small ring would pass for a hole.
            let is_inner = board.layout.ring && heading == Heading::Ahead;
            if !is_inner && owner(board.neighbour(hole, heading, false)) != owner(hole) {
                borders += &side;
            }
        }
    }
    canvas
        .path(&borders, &format!(r#"fill="none" stroke="{INK}" stroke-width="1.2" stroke-linecap="round""#));
    canvas.hold(Point::default(), plan.half);
    if coordinates {
        draw_coordinates(canvas, plan);
    }
    if board.players.len() == 1 {
        return Set::EMPTY;
    }
    let mut named = board.holes_where(|hole| owner(hole) == Some(0));
    for (row, side) in [(1, 1.0), (board.layout.rows, -1.0)].into_iter().take(board.layout.rows) {
        let holes: Vec<Id> = (1..=board.layout.columns).map(|column| board.hole_at(row, column)).collect();
        for run in holes.chunk_by(|&one, &other| owner(one) == owner(other)) {
            let Some(player @ 1..) = owner(run[0]) else { continue };
            let (name, first) = (notation.spoken_player(player), board.cell(run[0]).1);
            let middle = (run.len() - 1) as f64 / 2.0;
            let centre = if board.layout.ring {
                let (way, clear) =
                    (plan.outwards(first as f64 + middle), if coordinates { 34.0 } else { 12.0 });
                way * (plan.half.0 + clear) + Point(way.0 * width_of(&name, 14.0) / 2.0, 0.0)
            } else {
                let clear = if coordinates && side > 0.0 { 29.0 } else { 11.0 };
                Point(plan.cell(row, first).0 + middle * plan.pitch, side * (plan.half.1 + clear))
            };
            canvas.text(centre, 15.0, plan.pitch * run.len() as f64, &name, NAME);
            named = named | run.iter().copied().collect();
        }
    }
    // A name serves for all the same player's holes that adjoin.
    let headings = [Heading::Left, Heading::Right, Heading::Ahead, Heading::Behind];
    while let Some(hole) = (board.holes - named).iter().find(|&hole| {
        let mut neighbours = headings.iter().map(|&heading| board.neighbour(hole, heading, false));
        neighbours.any(|other| named.has(other) && owner(other) == owner(hole))
    }) {
        named = named | Set::of(hole);
    }
    board.holes - named
}

/// The outline of the ground round a hole, and each of its sides.
fn cell(plan: &Plan<'_>, hole: Id) -> (String, [(Heading, String); 4]) {
    let ((row, column), half) = (plan.board.cell(hole), plan.pitch / 2.0);
    let corner = |(right, ahead): (f64, f64)| match plan.board.layout.ring {
        true => plan.outwards(column as f64 + right / 2.0) * (plan.ring_radius() - ahead * half),
        false => plan.cell(row, column) + Point(right, -ahead) * half,
    };
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)].map(corner);
    let stroke = |side: usize| match side {
        0 | 2 if plan.board.layout.ring => {
            format!("A{} 0 0 {} {}", Point(1.0, 1.0) * corners[side].length(), side / 2, corners[side + 1])
        }
        _ => format!("L{}", corners[side + 1]),
    };
    let sides = [(0, Heading::Behind), (1, Heading::Right), (2, Heading::Ahead), (3, Heading::Left)];
    (
        format!("M{}{}", corners[0], (0..4).map(stroke).collect::<String>()),
        sides.map(|(side, heading)| (heading, format!("M{}{}", corners[side], stroke(side)))),
    )
}

fn draw_coordinates(canvas: &mut Canvas, plan: &Plan<'_>) {
    let mut write = |centre: Point, text: &str| canvas.text(centre, 16.0, plan.pitch, text, FAINT);
    let layout = plan.board.layout;
    for column in 1..=layout.columns {
        let letter = Board::column_name(column);
        match layout.ring {
            true => write(plan.outwards(column as f64) * (plan.half.0 + 12.0), &(letter + "1")),
            false => write(Point(plan.cell(1, column).0, plan.half.1 + 10.0), &letter),
        }
    }
    for row in (1..=layout.rows).filter(|_| !layout.ring) {
        write(Point(-plan.half.0 - 9.0, plan.cell(row, 1).1), &row.to_string());
    }
}
