//! Snapshots: those of the shipped games, what may not change one, and how a stale one is explained.

use std::collections::HashMap;
use std::sync::LazyLock;

use mg::{Description, Entry, ErrorKind, Settings};
use rayon::prelude::*;

use crate::support::{Folder, REFERENCE_GAMES, mg, parse, repository, source};

static SHIPPED: LazyLock<Vec<(Entry, String)>> = LazyLock::new(|| {
    let with_page = |entry: Entry| {
        let snapshot = Description::built_in(&entry.id).unwrap().snapshot();
        (entry, snapshot.unwrap_or_else(|error| panic!("{}", error.render(false))).to_string())
    };
    mg::catalogue("").into_par_iter().map(with_page).collect()
});

/// These are the files that `mg test games` compares, and `mg test --update games` writes.
#[test]
fn every_shipped_game_plays_as_its_snapshot_says() {
    let mut games: Vec<_> = SHIPPED.iter().collect();
    games.sort_by_key(|(entry, _)| !REFERENCE_GAMES.contains(&entry.id.as_str()));
    for (entry, page) in games {
        let folder = repository(&entry.file).with_file_name("snapshots");
        insta::with_settings!({snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(entry.id.as_str(), page);
        });
    }
}

/// The game at the head of its line of `extends`.
fn family(entry: &Entry) -> &str {
    let text = source(&entry.file);
    let heading = text.lines().find(|line| line.starts_with("game ")).unwrap();
    match heading.split_once("\" extends \"").and_then(|(_, rest)| rest.split('"').next()) {
        Some(parent) => family(&SHIPPED.iter().find(|(entry, _)| entry.id == parent).unwrap().0),
        None => &entry.id,
    }
}

#[test]
fn shipped_games_with_equal_digests_are_linked_by_extends() {
    let (mut first_with, mut unlinked) = (HashMap::new(), Vec::new());
    for (entry, page) in SHIPPED.iter() {
        let with_default_options = page.lines().take_while(|line| !line.starts_with("== An option"));
        let digests: Vec<&str> = with_default_options.filter(|line| line.starts_with("digest ")).collect();
        assert!(!digests.is_empty());
        let twin: &Entry = first_with.entry(digests).or_insert(entry);
        if family(twin) != family(entry) {
            unlinked.push((&twin.id, &entry.id));
        }
    }
    assert!(unlinked.is_empty(), "these play alike, so one should extend the other: {unlinked:?}");
}

const PLAIN: &str = r#"game "Plain"
option columns = 3 in 2..4
option prize = both in both, one
place pot
place spare
var taken = 0
board 2 x columns
sowing anticlockwise around board
setup { fill board with 3 }
turn {
  choose hole from mover.holes where occupied
  sow hole
}
on last seed {
  when here.seeds == 2 and prize == both {
    capture here, here.opposite
    set taken = taken + 1
  } else when here.seeds > 2 {
    relay
  }
}
end when taken == 3 { most seeds wins }
"#;

const REWORDED: &str = r#"
# The same game, said differently.
end when 3 <= strikes
rule take(spot) { capture spot }
on last seed {
  let count = here.seeds
  when count >= 3 {
    go here
    lift here
  }
  when count == 2 and reward == pair {
    set strikes = strikes + 1
    take(here.opposite)
    take(here)
  }
}
option reward = pair in single, pair
option width = 3 in 2, 3, 4
var strikes = 0
players white, black
turn {
  choose pit from mover.holes where seeds > 0
  relay pit
  sow
}
setup { for player in players { fill player.holes with 3 } }
sowing anticlockwise along a1, (board where row == 1) except a1, black.holes
board 2 x width
game "Reworded" { region "Elsewhere" }
"#;

#[test]
fn only_behaviour_shows() {
    let reworded = Description::parse("elsewhere/other.mg", REWORDED).unwrap();
    assert_eq!(parse(PLAIN).snapshot().unwrap().to_string(), reworded.snapshot().unwrap().to_string());
}

#[test]
fn the_optimiser_does_not_show() {
    for name in ["hoyito", "toguz_kumalak"] {
        let [fast, plain] = [false, true].map(|reference| {
            let game = Description::built_in(name).unwrap().game(&Settings::default().reference(reference));
            game.unwrap().start().unwrap().snapshot(1).unwrap().to_string()
        });
        assert_eq!(fast, plain);
    }
}

#[test]
fn a_fault_is_an_error_and_is_not_stored() {
    let faulty = PLAIN.replace("taken + 1", "taken + 1 + 1 / (2 - taken) * 0");
    assert_eq!(parse(&faulty).snapshot().unwrap_err().kind(), ErrorKind::Fault);
    let folder = Folder::new().with("a.mg", faulty);
    let run = folder.run(&["test", "--update"]);
    assert!(run.status == 1 && run.out.contains("divides by zero"), "{run:?}");
    assert!(!folder.path().join("snapshots").exists());
}

#[test]
fn the_header_encoding_and_line_ends_of_a_stored_page_are_free() {
    let snapshot = parse(PLAIN).snapshot().unwrap();
    let windows = format!("\u{feff}{}", snapshot.to_file().replace('\n', "\r\n"));
    assert_eq!(snapshot.mismatch(&windows), None);
    assert_eq!(
        snapshot.mismatch(windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
        None
    );
    assert_eq!(snapshot.mismatch(snapshot.to_string()), None);
    assert_eq!(snapshot.mismatch(format!("---\nsource: a.rs\nexpression: page\n---\n{snapshot}\n")), None);
}

#[test]
fn a_damaged_page_never_matches_or_reaches_the_terminal() {
    let snapshot = parse(PLAIN).snapshot().unwrap();
    let page = snapshot.to_string();
    assert!(snapshot.mismatch(page.replace("format 2", "format 3")).unwrap().contains("format 3"));
    for junk in [&b""[..], b"---", b"\xff\x00\xfe", b"hello"] {
        assert!(snapshot.mismatch(junk).unwrap().contains("not a snapshot"));
    }
    let lines: Vec<&str> = page.lines().collect();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_empty()) {
        for damaged in
            [String::new(), line[..line.len() / 2].to_owned() + "\u{1b}[2J", line.replace('1', "0") + ",/"]
        {
            let edited = [&lines[..index], &[&damaged], &lines[index + 1..]].concat().join("\n");
            let account = snapshot.mismatch(edited).unwrap();
            assert!(!account.is_empty() && !account.contains('\u{1b}'), "{account}");
        }
    }
}

#[test]
fn a_stale_page_shows_what_has_changed() {
    let changes = [
        ("hoyito", "fill board with 4", "fill board with 5"),
        ("hoyito", "here.seeds > 1", "here.seeds > 2"),
        ("hoyito", "refill_or_close(4)", "refill_or_close(3)"),
        ("kalah", "where occupied", "where it.seeds in 1..5"),
        ("kalah", "or empty_capture", "or no"),
        ("kalah", "4 in 1..12", "4 in 1..11"),
        ("oware", "> 24", "> 25"),
        ("toguz_kumalak", "> 81", "> 80"),
    ];
    let accounts = changes.map(|(name, old, new)| {
        let changed = parse(&source(&format!("games/{name}.mg")).replace(old, new));
        let account = changed.snapshot().unwrap().mismatch(source(&format!("games/snapshots/{name}.snap")));
        format!("# {name}: `{old}` becomes `{new}`\n{}\n", account.unwrap())
    });
    insta::assert_snapshot!(accounts.join("\n"));
}

#[test]
fn flags_give_a_page_for_just_that_way_of_playing() {
    let page =
        mg(&["snapshot", "kalah", "--set", "columns=2", "--from", "1,2/3,4 0,0 north", "--seed", "9"]).ok();
    assert!(page.contains("1 |  3  4 |\n   north to move"), "{page}");
    assert_eq!(page.matches("\n== ").count(), 1);
    Folder::new().with("lib.mg", "rule rest() { stop }").run(&["snapshot", "lib.mg"]).fails(1, &["library"]);
}

#[test]
fn its_games_can_be_played_again_with_the_documented_generator() {
    let start = parse(PLAIN).game(&Settings::default()).unwrap().start().unwrap();
    let length = |seed: u64| {
        let (mut position, mut random) = (start.clone(), mg::Random::new(seed));
        while let Some(name) = position.draw(&mut random).map(str::to_owned) {
            position.play(&name).unwrap();
        }
        position.moves().len()
    };
    let mut lengths: Vec<usize> = (1..=1000).map(length).collect();
    lengths.sort_unstable();
    let line = format!("Length: {} to {} moves, median {};", lengths[0], lengths[999], lengths[500]);
    assert!(parse(PLAIN).snapshot().unwrap().to_string().contains(&line), "{line}");
}

#[test]
fn the_shipped_snapshots_stay_small() {
    let bytes: usize = SHIPPED.iter().map(|(_, page)| page.len()).sum();
    assert!(bytes < 12_000 * SHIPPED.len(), "{bytes}");
}
