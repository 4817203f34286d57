//! `mg explain`

use mg::Settings;

use crate::support::{Folder, mg, parse, shipped, source};

fn sheet(text: &str) -> String {
    parse(text).game(&Settings::default()).unwrap().explain().unwrap().markdown()
}

#[test]
fn every_game_has_a_whole_sheet_with_no_code_in_it() {
    for (id, description) in shipped() {
        let sheet = description.game(&Settings::default()).unwrap().explain().unwrap().markdown();
        for heading in ["The board", "Setting up", "Sowing", "A turn", "The end of", "If play stalls"] {
            assert!(sheet.contains(&format!("\n## {heading}")), "{id} lacks {heading}");
        }
        let rules = sheet.split("\n## If play stalls").next().unwrap();
        for code in ["==", "mover", "`", "{", "“seeds”", "“occupied”", "“it”", "that is so"] {
            assert!(!rules.contains(code), "{id} says {code}:\n{rules}");
        }
    }
}

#[test]
fn the_text_follows_the_rules_and_not_the_comments() {
    let hoyito = source("games/hoyito.mg");
    for (old, new, said) in [
        ("here.seeds > 1", "here.seeds < 1", "holds fewer than 1 seed"),
        ("here.seeds == 4", "here.seeds == 5", "holds exactly 5 seeds"),
        ("sowing anticlockwise", "sowing clockwise", "South: f1 to a1, then a2 to f2"),
        ("refill_or_close(4)", "refill_or_close(3)", " 3 seeds"),
    ] {
        assert!(!sheet(&hoyito).contains(said) && sheet(&hoyito.replace(old, new)).contains(said), "{said}");
    }
}

#[test]
fn a_path_that_differs_the_other_way_is_told_too() {
    let turning =
        |game: &str| sheet(&source(game).replace("  sow hole", "  set direction = clockwise\n  sow hole"));
    assert!(turning("games/hoyito.mg").contains("it follows the same path backwards"));
    assert!(turning("games/kalah.mg").contains("South: f1 to a1, then South's store, then a2 to f2"));
}

#[test]
fn an_exception_to_an_exception_is_in_brackets() {
    let text =
        "game \"G\" extends \"kalah\"\non last seed { capture board except (mover.holes except here) }";
    assert!(sheet(text).contains("except ("));
}

#[test]
fn the_settings_are_in_force() {
    let explain = |more: &[&str]| mg(&[&["explain", "--markdown"], more].concat()).ok();
    let proviso = "opposite the last hole sown holds seeds";
    assert!(explain(&["kalah"]).contains(proviso));
    assert!(!explain(&["kalah", "--set", "empty_capture=yes"]).contains(proviso));
    assert!(explain(&["hoyito", "--set", "columns=8"]).contains("2 rows of 8 holes"));
    assert!(explain(&["hoyito", "--match"]).contains("The end of the round"));
    mg(&["explain", "hoyito", "--set", "columns=99"]).fails(1, &["6 to 12"]);
}

#[test]
fn users_text_stays_text() {
    let text = "game \"<b>*x*\u{1b}[2J\" extends \"kalah\" { note \"1. [a](b)\" }\n# \u{1b}[2J\noption seeds = 4 in 1..5";
    let folder = Folder::new().with("x.mg", text);
    let markdown = folder.run(&["explain", "x.mg", "--markdown"]).ok();
    assert!(
        markdown.starts_with("# &lt;b&gt;\\*x\\*") && markdown.contains("- 1\\. \\[a\\](b)"),
        "{markdown}"
    );
    assert!(!(markdown + &folder.run(&["explain", "x.mg"]).ok()).contains('\u{1b}'));
}

#[test]
fn a_library_lists_its_rules_and_defines() {
    assert!(mg(&["explain", "endings"]).ok().contains("- collect_for(player): All the seeds left"));
    let folder = Folder::new()
        .with("endings.mg", "# Two of them.\ndefine pair = 2\nrule more(n) { relay when here.seeds > n }");
    let out = folder.run(&["explain", "endings"]).ok();
    assert!(out.contains("- pair: Two of them.") && out.contains("- more(n)\n"), "{out}");
    mg(&["explain", "endings", "--match"]).fails(1, &["is a library"]);
}
