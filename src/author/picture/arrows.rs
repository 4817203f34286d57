//! The sowing path, as arrows from place to place.

use super::canvas::{Canvas, Point};
use super::plan::{Plan, Spot};
use crate::engine::Counter;
use crate::game::Position;
use crate::language::model::{ANTICLOCKWISE, CLOCKWISE, Do, Expr, Fact, Id, Set, Target};

const COLOUR: &str = "#8c2a12";

/// Draws every player's path, and gives the lines of the key that explain them.
/// They stop short of the name plates under the `plated` holes.
pub fn draw(canvas: &mut Canvas, plan: &Plan<'_>, position: &Position, plated: Set) -> Vec<String> {
    let (notation, board) = (position.game().notation(), plan.board);
    let rules = &notation.rules;
    if !rules.does(&|action| matches!(action, Do::Sow(_))) {
        return Vec::new();
    }
    let now = position.frame().get(Counter::Direction).clamp(ANTICLOCKWISE, CLOCKWISE);
    let mut varies = rules.does(&|action| matches!(action, Do::Assign(Target::Fact(Fact::Direction), _)));
    let (mut solid, mut dashed, mut visited, mut others) = (Vec::new(), Vec::new(), Set::EMPTY, Vec::new());
    for (player, turn) in board.everyone().iter().zip(rules.turns.iter().cycle()) {
        let fixed = if let Expr::Number(direction) = turn.direction { Some(direction) } else { None };
        varies |= fixed.is_none();
        let Some(track) = board.track(player.into(), fixed.unwrap_or(now)) else { continue };
        let open = track.places.iter().map(|&id| board.real(id));
        let open: Vec<Id> =
            open.filter(|&id| !notation.is_closed(position.frame(), id) && plan.spot(id).is_some()).collect();
        let steps = open.iter().copied().zip(open.iter().copied().cycle().skip(1));
        let steps: Vec<(Id, Id)> = steps.filter(|step| step.0 != step.1 && !solid.contains(step)).collect();
        // A circuit that touches no other needs no telling apart.
        if open.iter().all(|&id| !visited.has(id)) {
            solid.extend(steps);
        } else if !steps.is_empty() {
            others.push(player);
            dashed.extend(steps);
        }
        visited = visited | open.into_iter().collect();
    }
    dashed.sort_unstable();
    dashed.dedup();
    for (steps, is_dashed) in [(&solid, false), (&dashed, true)] {
        for &(from, to) in steps {
            let has_twin = solid.contains(&(to, from)) || dashed.contains(&(to, from));
            let (Some(from), Some(to)) = (plan.spot(from), plan.spot(to)) else { continue };
            arrow(canvas, &route(plan, from, to, has_twin, plated), is_dashed);
        }
    }
    let turning = if varies { "; the rules say when it runs the other way" } else { "" };
    let first = notation.spoken_player(1);
    match others[..] {
        _ if solid.is_empty() => Vec::new(),
        [] => vec![format!("Arrows: the path of sowing{turning}")],
        _ => vec![
            format!("Arrows: {first}'s path of sowing{turning}"),
            match others[..] {
                [other] => format!("Dashed: where {}'s path differs", notation.spoken_player(other)),
                _ => "Dashed: where another player's path differs".to_owned(),
            },
        ],
    }
}

/// From rim to rim: straight if nothing is in the way, and otherwise round by the clearest lane.
fn route(plan: &Plan<'_>, from: &Spot, to: &Spot, has_twin: bool, plated: Set) -> Vec<Point> {
    let way = (to.centre - from.centre).unit();
    let bent = |aside: f64| {
        let (aside, lead) = (way.turned() * (aside * plan.pitch), way * (plan.pitch * 0.4));
        vec![from.centre, from.centre + aside + lead, to.centre + aside - lead, to.centre]
    };
    let blocked = |points: &Vec<Point>| {
        let is_hit = |spot: &&Spot| {
            let near = |leg: &[Point]| spot.centre.distance_from_line(leg[0], leg[1]) < spot.half.0 + 3.0;
            spot.id != from.id && spot.id != to.id && points.windows(2).any(near)
        };
        plan.spots.iter().filter(is_hit).count()
    };
    let straight = vec![from.centre, to.centre];
    let lanes = [-0.43, 0.43, -0.8, 0.8, -1.2, 1.2].map(bent);
    // Between the rows, and then between the columns.
    let corner = Point(way.0.signum(), way.1.signum()) * (plan.pitch / 2.0);
    let (out, back) = (from.centre + corner, to.centre - corner);
    let stairs = vec![from.centre, out, Point(back.0, out.1), back, to.centre];
    let mut points =
        [straight].into_iter().chain(lanes).chain([stairs]).min_by_key(blocked).unwrap_or_default();
    let last = points.len() - 1;
    let rim = |spot: &Spot, towards: Point| {
        let way = (towards - spot.centre).unit();
        // A pit is squarer than a hole.
        let power = if spot.half.0 == spot.half.1 { 2.0 } else { 4.0 };
        let reach = (way.0 / spot.half.0).abs().powf(power) + (way.1 / spot.half.1).abs().powf(power);
        let gap = if plated.has(spot.id) && way.1 > 0.5 { 8.0 } else { 2.0 };
        spot.centre + way * (reach.powf(-1.0 / power) + gap)
    };
    (points[0], points[last]) = (rim(from, points[1]), rim(to, points[last - 1]));
    let aside = way.turned() * if has_twin && last == 1 { -6.0 } else { 0.0 };
    points.into_iter().map(|point| point + aside).collect()
}

fn arrow(canvas: &mut Canvas, points: &[Point], is_dashed: bool) {
    let [ref earlier @ .., before, tip] = *points else { return };
    points.iter().for_each(|&point| canvas.hold(point, Point(2.0, 2.0)));
    let way = (tip - before).unit();
    let (neck, wing) = (tip - way * 8.0, way.turned() * 4.5);
    let shaft: Vec<String> = earlier.iter().chain([&before, &neck]).map(Point::to_string).collect();
    let (dashes, head) = if is_dashed { (r#" stroke-dasharray="3 3""#, "#fff") } else { ("", COLOUR) };
    canvas.path(
        &format!("M{}", shaft.join("L")),
        &format!(r#"fill="none" stroke="{COLOUR}" stroke-width="2" stroke-linejoin="round"{dashes}"#),
    );
    canvas.path(
        &format!("M{tip}L{}L{}Z", neck + wing, neck - wing),
        &format!(r#"fill="{head}" stroke="{COLOUR}""#),
    );
}
