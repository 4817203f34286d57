//! The examples of a sheet, each as a picture before and a picture after.

use super::scenes::{Scene, chosen};
use super::story::told;
use super::tag;
use crate::author::picture::{Key, Stress, notes, sketch};
use crate::game::{Game, Place};
use crate::language::text::words::capitalised;

/// The widest pictures, in pixels, that leave room on A4 for words beside the pair; and for each other.
const NARROW: f64 = 270.0;
const WIDE: f64 = 440.0;

/// Nothing, if no example can be shown.
pub fn section(game: &Game) -> String {
    let figures: Vec<String> = chosen(game).iter().map(figure).collect();
    let Some((first, rest)) = figures.split_first() else { return String::new() };
    let hole = &game.notation().rules.wording.hole.one;
    let key = format!("The {hole} that is played is black. A thick rim shows what has changed.");
    let (heading, key) = (tag("h2", "", "Examples"), tag("p", "note", &key));
    // The heading must not be left alone at the foot of a page.
    format!(
        "<section class=\"examples\">\n<div class=\"whole\">{heading}{key}{first}</div>\n{}</section>\n",
        rest.concat()
    )
}

fn figure(scene: &Scene) -> String {
    let (mut key, earlier) = (Key::default(), scene.before.places());
    let is_played = |place: &Place| scene.moves.iter().any(|played| played.name == place.name);
    let (before, width) =
        sketch(&scene.before, &mut key, |place| if is_played(place) { Stress::Played } else { Stress::None });
    let (after, _) =
        sketch(
            &scene.after,
            &mut key,
            |place| if earlier.contains(place) { Stress::None } else { Stress::Changed },
        );
    let panel = |word: &str, svg: &str, notes: Vec<String>| {
        let notes = if notes.is_empty() { String::new() } else { format!(" ({})", notes.join("; ")) };
        format!("<div>{}{svg}</div>", tag("p", "when", &format!("{word}{notes}")))
    };
    let (key, class) = (
        key.lines().join("; "),
        if width <= NARROW {
            "narrow"
        } else if width <= WIDE {
            "wide"
        } else {
            "widest"
        },
    );
    format!(
        "<figure class=\"{class}\"><figcaption>{}{}{}</figcaption>\n<div class=\"pair\">{}{}</div></figure>\n",
        tag("h3", "", &capitalised(&scene.title)),
        tag("p", "", &told(scene)),
        if key.is_empty() { key } else { tag("p", "note", &key) },
        panel("Before", &before, notes(&scene.before)),
        panel("After", &after, notes(&scene.after)),
    )
}
