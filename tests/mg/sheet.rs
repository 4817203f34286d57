//! The rule sheet as a page, and positions as SVG.

use mg::{Description, Game, Settings};

use crate::support::{Folder, after, built_in, mg, parse, shipped, source};

const ELEMENTS: &str = "html head meta title style body section div figure figcaption h1 h2 h3 p ol ul li pre svg g rect path text";
const RULES: &str = "option columns = 3 in 3..4\nboard 2 x columns\nsowing anticlockwise around board\n\
    setup { fill board with 2 }\nturn {\n choose hole from mover.holes where occupied\n sow hole\n}\n\
    on no move { most seeds wins }\n";

fn usual(text: &str) -> Game {
    parse(text).game(&Settings::default()).unwrap()
}

fn page(game: &Game) -> String {
    let page = game.explain().unwrap().html(Some(game));
    assert_well_formed(page.strip_prefix("<!DOCTYPE html>").unwrap());
    page
}

/// Every tag is one of ours and is closed, and no attribute runs or fetches anything.
fn assert_well_formed(markup: &str) {
    let mut open = Vec::new();
    for piece in markup.split('<').skip(1) {
        let (tag, text) = piece.split_once('>').unwrap();
        let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap();
        assert!(ELEMENTS.split(' ').any(|known| known == name), "<{tag}>");
        assert!(!text.contains('>') && tag.matches('"').count() % 2 == 0, "{piece}");
        let unquoted: String = tag.split('"').step_by(2).collect();
        assert!(![" on", "href", "src"].iter().any(|word| unquoted.contains(word)), "<{tag}>");
        assert!(name == "svg" || !tag.contains("NaN") && !tag.contains("inf"), "<{tag}>");
        if tag.starts_with('/') {
            assert_eq!(open.pop(), Some(name));
        } else if !tag.ends_with('/') {
            open.push(name);
        }
    }
    let entities = ["amp;", "lt;", "gt;", "quot;"];
    assert!(markup.split('&').skip(1).all(|rest| entities.iter().any(|entity| rest.starts_with(entity))));
    assert_eq!(open, [""; 0]);
}

fn between<'a>(text: &'a str, from: &str, to: &str) -> Vec<&'a str> {
    text.split(from).skip(1).map(|rest| rest.split_once(to).unwrap().0).collect()
}

/// Each place's name, and the left, top, width and height of its outline.
fn outlines(svg: &str) -> Vec<(&str, [f64; 4])> {
    let number = |place: &str, name: &str| between(place, &format!(" {name}=\""), "\"")[0].parse().unwrap();
    let places = between(svg, "<g><title>", "</g>").into_iter();
    places
        .map(|place| {
            (place.split(':').next().unwrap(), ["x", "y", "width", "height"].map(|name| number(place, name)))
        })
        .collect()
}

/// Each arrow as `a1>b1`, or as `a1~b1` if it is dashed, by the places nearest its ends.
fn arrows(svg: &str) -> Vec<String> {
    let outlines = outlines(svg);
    let nearest = |point: &str| {
        let [x, y] =
            <[f64; 2]>::try_from(Vec::from_iter(point.split(',').map(|n| n.parse().unwrap()))).unwrap();
        let distance = |[left, top, width, height]: [f64; 4]| {
            (x - x.clamp(left, left + width)).hypot(y - y.clamp(top, top + height))
        };
        outlines.iter().min_by(|one, other| distance(one.1).total_cmp(&distance(other.1))).unwrap().0
    };
    let paths = between(svg, "<path d=\"M", "/>");
    let arrow = |pair: &[&str]| {
        let [from, to] = [pair[0], pair[1]].map(|path| nearest(path.split('L').next().unwrap()));
        format!("{from}{}{to}", if pair[0].contains("dasharray") { '~' } else { '>' })
    };
    paths.windows(2).filter(|pair| pair[0].contains("linejoin")).map(arrow).collect()
}

fn start(game: &Game) -> String {
    game.start().unwrap().svg()
}

#[test]
fn every_built_in_game_has_a_sound_page_on_which_no_places_overlap() {
    for (id, description) in shipped() {
        let game = description.game(&Settings::default()).unwrap();
        let page = page(&game);
        assert!(between(&page, "<h3>", "</h3>").len() <= 6, "{id}");
        for svg in between(&page, "<svg", "</svg>") {
            let outlines = outlines(svg);
            assert!(outlines.len() >= game.start().unwrap().places().len(), "{id}");
            let middle = |[left, top, width, height]: [f64; 4]| (left + width / 2.0, top + height / 2.0);
            for (at, &(name, one)) in outlines.iter().enumerate() {
                for &(other_name, other) in &outlines[..at] {
                    let apart = (middle(one).0 - middle(other).0).hypot(middle(one).1 - middle(other).1);
                    assert!(apart > (one[2] + other[2]) / 2.0, "{id}: {name} and {other_name}");
                }
            }
        }
    }
}

#[test]
fn arrows_follow_each_players_path() {
    let kalah = Description::built_in("kalah").unwrap().game(&Settings::default().set("columns", 3)).unwrap();
    let mut found = arrows(&start(&kalah));
    found.sort();
    let expected = "North's store~a1|South's store>c2|a1>b1|a2>a1|a2~North's store|b1>c1|b2>a2|c1>South's store|c1~c2|c2>b2";
    assert_eq!(found.join("|"), expected);

    let hus = arrows(&start(&built_in("hus_damara")));
    assert_eq!(hus.len(), 48);
    assert!(["a2>a1", "l1>l2", "a4>a3", "l3>l4"].iter().all(|arrow| hus.contains(&arrow.to_string())));

    let eight = arrows(&start(&usual(&source("tests/language/crossing.mg"))));
    assert_eq!(eight.join(" "), "a1>b2 b2>c3 c3>c2 c2>c1 c1>b2 b2>a3 a3>a2 a2>a1");
    assert_eq!(arrows(&start(&built_in("diffusion"))), [""; 0]);
}

#[test]
fn a_long_step_goes_round_the_holes_in_its_way() {
    for rules in [
        RULES.replace("2 x", "1 x"),
        RULES.replace("2 x", "3 x").replace("around board", "along a1..c1, c2..a2, a3..c3"),
    ] {
        let svg = start(&usual(&format!("game \"Long\"\n{rules}")));
        let shafts = between(&svg, "<path d=\"M", "/>").into_iter().filter(|path| path.contains("linejoin"));
        assert_eq!(shafts.filter(|shaft| shaft.matches('L').count() > 1).count(), 1, "{svg}");
    }
}

#[test]
fn a_closed_hole_is_passed_over() {
    let game = Description::built_in("hoyito").unwrap().game(&Settings::default().as_match(true)).unwrap();
    let svg = game.position("4,4,4,4,4,4/4,4,0,4,4,4 0,4 south round=2 closed=c1").unwrap().svg();
    assert!(svg.contains("<title>c1: closed</title>"));
    assert!(arrows(&svg).contains(&"b1>d1".to_owned()));
}

#[test]
fn a_ring_is_a_circle() {
    let svg = start(&usual(&format!("game \"Ring\"\n{}", RULES.replace("2 x columns", "ring of 8"))));
    let holes = outlines(&svg).into_iter().filter(|(name, _)| name.ends_with('1'));
    let radii: Vec<f64> =
        holes.map(|(_, [x, y, width, _])| (x + width / 2.0).hypot(y + width / 2.0)).collect();
    assert_eq!(radii.len(), 8);
    assert!(radii.iter().all(|radius| (radius - radii[0]).abs() < 0.5), "{radii:?}");
}

#[test]
fn kinds_and_marks_have_a_key_but_bookkeeping_is_hidden() {
    let svg = start(&usual(&source("tests/language/kinds.mg")));
    assert_eq!(svg.matches(">◆1<").count(), 2);
    assert!(svg.contains("◆ stones, included in the count"));

    let marks = "var claimant of hole = nobody\nvar tally of hole = 0\ncall claimant \"claim\"\n\
        on last seed {\n set here.claimant = mover\n set here.tally = 1\n}";
    let svg = after(usual(&format!("game \"Marks\"\n{RULES}{marks}")).start().unwrap(), "a1").svg();
    assert!(svg.contains("◆ claim: South") && !svg.contains("tally"), "{svg}");
}

#[test]
fn only_examples_that_hold_and_show_something_are_drawn() {
    let examples = r#"
        example "true" { play a1
          expect "2,2,2/0,3,3 0,0 north" }
        example "false" { play b1
          expect "2,2,2/0,3,3 0,0 north" }
        example "unfinished" { play c1 }
        example "still" { expect legal a1, b1, c1 }
        example "wider" { set columns = 4
          play a1
          expect "2,2,2,2/0,3,3,2 0,0 north" }"#;
    let description = parse(&format!("game \"Some\"\n{RULES}{examples}"));
    let [narrow, wide] =
        [3, 4].map(|n| page(&description.game(&Settings::default().set("columns", n)).unwrap()));
    assert_eq!(between(&narrow, "<h3>", "</h3>"), ["True"]);
    assert_eq!(between(&wide, "<h3>", "</h3>"), ["Wider"]);
    assert!(narrow.contains("South lifts 2 seeds from a1 and sows 2 seeds from b1 to c1"));
    let pictures = between(&narrow, "<svg", "</svg>");
    let stressed = |svg| {
        let places = between(svg, "<g><title>", "</g>").into_iter().filter(|place| place.contains("bold"));
        places.map(|place| place.split('<').next().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(stressed(pictures[1]), ["a1: 2 seeds"]);
    assert_eq!(stressed(pictures[2]), ["a1: 0 seeds", "b1: 3 seeds", "c1: 3 seeds"]);
}

#[test]
fn users_text_stays_text() {
    let text = r#"game "@" {
          also "@"
          region "@"
          source "https://example.org/?a=1&b=@"
          assume "@"
          note "@"
        }
        call hole "@"
        call seed "@"
        call store "@"
        call a1 "@"
        call b1 "<b>&"
        var flag of hole = no
        call flag "@"
        say "@"
        on last seed { set here.flag = yes }
        example "@" { play a1
          expect "2,2,2/0,3,3 0,0 north" }
        "#;
    let page = page(&usual(&(text.replace('@', "</title></svg><script>x</script>&lt; ' onload='x") + RULES)));
    let written = "&lt;/title&gt;&lt;/svg&gt;&lt;script&gt;x&lt;/script&gt;&amp;lt; ' onload='x";
    for tag in ["title", "h1", "h3"] {
        assert!(page.contains(&format!("<{tag}>{written}</{tag}>")), "{tag}");
    }
    assert!(page.contains(">&lt;b&gt;&amp;</text>") && page.contains("<li>https://example.org/?a=1&amp;b="));
}

#[test]
fn the_command_takes_options_and_libraries() {
    let wide = mg(&["explain", "hoyito", "--html", "--set", "columns=8"]).ok();
    assert!(wide.contains("<title>h2: 4 ") && wide.contains("Gering"));
    mg(&["explain", "hoyito", "--html", "--markdown"]).fails(2, &["--html", "--markdown"]);

    let library = mg(&["explain", "endings", "--html"]).ok();
    assert_well_formed(library.strip_prefix("<!DOCTYPE html>").unwrap());
    assert!(library.contains("<h1>endings</h1>") && !library.contains("<svg"));

    let folder = Folder::new()
        .with("g.mg", format!("game \"G\"\n{RULES}say \"Win them.\"\non last seed {{ capture here }}"));
    assert!(folder.run(&["explain", "g.mg", "--html"]).ok().contains("Win them."));
    assert!(!folder.run(&["explain", "g.mg", "--html", "--literal"]).ok().contains("Win them."));
}
