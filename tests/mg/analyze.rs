//! `mg analyze`

use std::collections::BTreeMap;

use mg::{Analysis, AnalysisPlan, Effort, EndingKind, EventKind, Position, Settings};
use serde_json::{Value, json};

use crate::support::{Folder, after, built_in, mg, parse, shipped};

/// Whoever takes the last seed wins, so South wins by leaving a multiple of three.
const NIM: &str = r#"game "Nim"
option seeds = 7 in 1..40
board 2 x 1
sowing anticlockwise around board
setup { fill a1 with seeds }
turn {
  choose count from 1..2
  require count <= a1.seeds
  capture count from a1
  mover wins when a1.empty
}
"#;

fn analysis(start: &Position, games: u64, computer_games: u64) -> Analysis {
    let mut plan = AnalysisPlan::default();
    (plan.games, plan.computer_games) = (Some(games), Some(computer_games));
    Analysis::of(start, &plan, &Effort::default()).unwrap_or_else(|error| panic!("{}", error.render(false)))
}

fn start(text: &str) -> Position {
    parse(text).game(&Settings::default()).unwrap().start().unwrap()
}

fn json(arguments: &[&str]) -> Value {
    mg(&[&["analyze", "--json"], arguments].concat()).json_lines().remove(0)
}

/// Each row's cells by their headings.
fn csv_rows(text: &str) -> Vec<BTreeMap<String, String>> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

#[test]
fn the_report_fits_in_80_columns() {
    let report = mg(&["analyze", "hoyito", "--games", "5000", "--computer-games", "60"]).ok();
    assert!(report.lines().all(|line| line.chars().count() <= 80), "{report}");
    insta::assert_snapshot!(report);
}

/// The figures are those of two million games of a separate one-game program.
#[test]
fn random_hoyito_favours_north() {
    let report = json(&["hoyito", "--games", "20000", "--computer-games", "0"]);
    let count = |value: &Value| value.as_f64().unwrap();
    let [south, north, draws] =
        [&report["wins"]["south"], &report["wins"]["north"], &report["draws"]].map(count);
    assert_eq!([count(&report["games"]), south + north + draws], [20000.0; 2]);
    assert!((south / 200.0 - 25.4).abs() < 1.2 && (north / 200.0 - 57.2).abs() < 1.2, "{report}");
    assert!((count(&report["mean_moves"]) - 55.1).abs() < 1.5, "{report}");
    assert_eq!((&report["ahead"], &report["computer"]), (&json!("north"), &Value::Null));
}

#[test]
fn the_seed_decides_the_report_and_the_threads_do_not() {
    let run = |seed, threads| json(&["hoyito", "--games", "50", "--seed", seed, "--threads", threads]);
    let report = run("5", "1");
    assert_eq!(report, run("5", "3"));
    assert_ne!(report["computer"], run("6", "1")["computer"]);
    assert!(report["computer"]["different_games"].as_u64().unwrap() > 40, "{report}");
}

#[test]
fn a_game_with_a_known_answer_is_judged_rightly() {
    let analysis = analysis(&start(NIM), 4000, 400);
    // With n seeds the mover's chance is the mean of the other's chances of losing with n - 1 and n - 2.
    let chance = (2..=7).fold([0.0, 1.0], |[a, b], _| [b, 1.0 - (a + b) / 2.0])[1];
    assert!((analysis.random.shares["south"].share - chance).abs() < 0.03);
    let [one, two] = [0, 1].map(|index| analysis.openings[index].computer.unwrap().value.share);
    assert!(one > 0.7 && two < 0.3, "{one} {two}");
    assert_eq!(analysis.computer.unwrap().ahead.as_deref(), Some("south"));
    let verdict = analysis.verdict.join(" ");
    assert!(verdict.contains("Thought pays") && verdict.contains("The first move matters"), "{verdict}");
}

#[test]
fn a_few_games_support_no_claim() {
    let verdict = analysis(&built_in("hoyito").start().unwrap(), 6, 2).verdict.join(" ");
    assert!(verdict.contains("6 games cannot show that any side is ahead"), "{verdict}");
    assert!(["pays", "matters", "even"].iter().all(|claim| !verdict.contains(claim)), "{verdict}");
}

#[test]
fn laps_and_choices_are_those_that_a_trace_shows() {
    let text = r#"game "Forced" extends "hoyito"
        turn {
          choose hole from (mover.holes where occupied).first
          sow hole
        }"#;
    let (mut position, mut laps) = (start(text), Vec::new());
    let random = analysis(&position, 1, 0).random;
    while let Some(name) = position.legal().first().cloned() {
        laps.push(
            position.play(&name).unwrap().iter().filter(|event| event.kind == EventKind::Lift).count() as u64
        );
    }
    let (counted, turns) = (random.laps.unwrap(), laps.len() as u64);
    assert_eq!((counted.count, counted.mean), (turns, laps.iter().sum::<u64>() as f64 / turns as f64));
    assert!(counted.max > 1 && Some(&counted.max) == laps.iter().max());
    assert_eq!(counted.bins.iter().map(|bin| bin.count).sum::<u64>(), turns);
    assert_eq!((random.mean_moves, random.choices.unwrap().max), (Some(turns as f64), 1));
}

#[test]
fn the_line_that_ends_in_an_endless_turn_replays() {
    for arguments in
        [&["hoyito", "--match"][..], &["hoyito", "--from", "0,1,2,0,2,1/2,1,0,2,1,0 12,24 north"]]
    {
        let report = json(&[arguments, &["--games", "40", "--computer-games", "0"]].concat());
        assert!(report["stalls"]["endless"].as_u64().unwrap() > 0);
        let turn = &report["endless_turn"];
        let moves: Vec<&str> = turn["moves"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
        let trace = mg(&[&["trace", "--moves", &moves.join(" ")], arguments].concat()).ok();
        assert_eq!(trace.matches("This turn is endless").count(), 1);
        let (before, last) = (turn["before"].as_str().unwrap(), moves[moves.len() - 1]);
        let trace = mg(&["trace", "hoyito", "--match", "--from", before, "--moves", last]).ok();
        assert!(trace.contains("This turn is endless"));
    }
}

#[test]
fn stalls_are_told_apart() {
    let stalls = |rules: &str| {
        let text = format!(
            "game \"Stuck\"\nboard 2 x 2\nsowing anticlockwise around board\nsetup {{ fill board with 1 }}\n\
             turn {{\nchoose hole from mover.holes where occupied\nsow hole\n}}\n{rules}"
        );
        let stalls = analysis(&start(&text), 20, 0).random.stalls;
        [stalls.games, stalls.endless, stalls.quiet, stalls.no_move]
    };
    assert_eq!(stalls("on last seed { relay }"), [20, 20, 0, 0]);
    assert_eq!(stalls("on no move { pass }"), [20, 0, 20, 0]);
    assert_eq!(stalls("stall never"), [20, 0, 0, 20]);
}

#[test]
fn rules_that_never_fired_are_named_even_in_a_parent() {
    let child = r#"game "Greedy" extends "hoyito"
option generous = no in no, yes
on each seed {
  capture here when here.seeds == 4 and board.seeds > 4
  when here.seeds == 47 {
    capture here when here in mover.holes
  }
  capture here when generous
}"#;
    let unused = analysis(&start(child), 200, 0).unused_rules;
    let told: Vec<_> = unused
        .iter()
        .map(|rule| (rule.location.file.contains("hoyito"), &rule.text[..], rule.impossible))
        .collect();
    assert_eq!(
        told,
        [
            (false, "when here.seeds == 47 {", false),
            (false, "capture here when generous", true),
            (true, "rule casa(taker) {", true),
            (true, "end when board.empty { most seeds wins }", false),
        ]
    );
}

#[test]
fn a_position_in_mid_turn_or_after_some_moves_is_analysed_from_there() {
    let position = after(built_in("bao").start().unwrap(), "f2");
    let analysis = analysis(&position, 10, 0);
    assert_eq!(
        analysis.openings.iter().map(|opening| &opening.name).collect::<Vec<_>>(),
        ["anticlockwise", "clockwise"]
    );
    assert!(analysis.random.further_choices && analysis.position.ends_with("moves=f2"));
}

#[test]
fn every_shipped_game_is_analysed() {
    for (id, description) in shipped() {
        let Analysis { random, complete, sides, .. } =
            analysis(&description.game(&Settings::default()).unwrap().start().unwrap(), 3, 0);
        let wins: u64 = sides.iter().filter_map(|side| random.wins_of(side)).sum();
        assert!(complete && wins + random.draws + random.losses == 3, "{id}");
    }
}

#[test]
fn every_seat_of_three_takes_its_turn_at_thinking_more() {
    let three = NIM.replace("board 2 x 1", "players south, east, west\nboard 1 x 3");
    let analysis = analysis(&start(&three), 50, 50);
    assert_eq!(analysis.computer.unwrap().wins.values().sum::<u64>(), 50);
    assert_eq!(analysis.duels.iter().map(|duel| duel.score.value.games).collect::<Vec<_>>(), [51; 3]);
}

#[test]
fn a_game_that_is_over_or_never_ends_is_said_to_be_so() {
    let over =
        mg(&["analyze", "hoyito", "--from", "0,0,0,0,0,0/0,0,0,0,0,0 28,20 south", "--games", "5"]).ok();
    assert!(over.contains("over before anyone moves: South wins"), "{over}");
    let endless = start(
        "game \"Idle\"\nboard 2 x 2\nsowing clockwise around board\nsetup { fill board with 1 }\nstall never\nturn { choose hole from mover.holes }",
    );
    let Analysis { random, verdict, .. } = analysis(&endless, 1, 0);
    assert_eq!((random.unfinished, random.draws), (1, 0));
    assert!(verdict[1].contains("given up in 100% of random games, at mg's limit"), "{verdict:?}");
    let [ending] = &random.endings[..] else { panic!("{random:?}") };
    assert_eq!((ending.kind, ending.ours, ending.count), (EndingKind::Limit, true, 1));
}

#[test]
fn a_fault_is_reported_with_its_moves() {
    let folder = Folder::new().with("nim.mg", NIM.replace("  require count <= a1.seeds\n", ""));
    folder.run(&["analyze", "nim.mg"]).fails(1, &["capture count from a1", "after the moves"]);
}

#[test]
fn what_is_cut_short_is_the_first_so_many_games() {
    let position = built_in("hoyito").start().unwrap();
    let (effort, mut plan) = (Effort::default(), AnalysisPlan::default());
    (plan.games, plan.computer_games) = (Some(1 << 40), Some(0));
    let cut = std::thread::scope(|scope| {
        let job = scope.spawn(|| Analysis::of(&position, &plan, &effort).unwrap());
        while effort.progress().done < 10_000 && !job.is_finished() {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        effort.stop();
        job.join().unwrap()
    });
    assert!(!cut.complete && cut.verdict[0].contains("cut short") && cut.random.games > 0);
    assert_eq!(cut.random, analysis(&position, cut.random.games, 0).random);

    let nothing = Analysis::of(&position, &plan, &effort).unwrap();
    assert_eq!((nothing.random.games, nothing.random.mean_moves, nothing.unused_rules.len()), (0, None, 0));
}

#[test]
fn a_deadline_ends_it_with_a_report_and_no_progress_in_a_pipe() {
    let run = mg(&["analyze", "hoyito", "--games", "1000000000000", "--seconds", "0.4", "--json"]);
    assert_eq!(run.err, "");
    assert_eq!(run.json_lines()[0]["complete"], false);
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_what_is_known() {
    use std::io::{BufRead, BufReader, Read, Write};

    let pty = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new(env!("CARGO_BIN_EXE_mg"));
    command.args(["analyze", "hoyito", "--games", "1000000000000"]);
    command.env("TERM", "xterm");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let (mut screen, mut shown) = (BufReader::new(pty.master.try_clone_reader().unwrap()), Vec::new());
    while !String::from_utf8_lossy(&shown).contains("playing games") {
        assert!(screen.read_until(b's', &mut shown).unwrap() > 0, "no progress was shown");
    }
    let mut keys = pty.master.take_writer().unwrap();
    keys.write_all(b"\x03").unwrap();
    // Some systems end a terminal's output with an error.
    let _ = screen.read_to_end(&mut shown);
    let shown = String::from_utf8_lossy(&shown);
    assert!(child.wait().unwrap().success(), "{shown}");
    assert!(shown.contains("North wins") && shown.contains("cut short"), "{shown}");
}

#[test]
fn a_sweep_has_the_figures_of_each_value_alone() {
    let folder = Folder::new().with("nim.mg", NIM);
    let run = |more: &[&str]| folder.run(&[&["analyze", "nim.mg", "--games", "200"], more].concat());
    let rows = run(&["--sweep", "seeds=5..7,9", "--json"]).json_lines();
    assert_eq!(
        rows.iter().map(|row| row["value"].as_str().unwrap()).collect::<Vec<_>>(),
        ["5", "6", "7", "9"]
    );
    assert_eq!(rows[1]["computer"], run(&["--set", "seeds=6", "--json"]).json_lines()[0]["computer"]);

    insta::assert_snapshot!(run(&["--sweep", "seeds=5..7,9", "--csv", "out.csv"]).ok());
    let written = std::fs::read_to_string(folder.path().join("out.csv")).unwrap();
    assert_eq!(written, run(&["--sweep", "seeds=5..7,9", "--csv"]).ok());
    for (cells, row) in csv_rows(&written).iter().zip(&rows) {
        assert_eq!(cells["north_wins"], row["wins"]["north"].to_string());
        assert_eq!(cells["computer_south_wins"], row["computer"]["wins"]["south"].to_string());
    }
}

#[test]
fn a_sweep_goes_on_past_a_value_that_faults() {
    let folder = Folder::new().with("nim.mg", NIM.replace("with seeds", "with 12 / (seeds - 1)"));
    let run = folder.run(&["analyze", "nim.mg", "--games", "9", "--sweep", "seeds=1..3", "--csv"]);
    run.fails(1, &["seeds=1 is left out"]);
    assert_eq!(csv_rows(&run.out).iter().map(|row| &row["value"]).collect::<Vec<_>>(), ["2", "3"]);
}

#[test]
fn text_stays_text_in_a_spreadsheet() {
    for name in ["=1+1", "+1", "-1, -2", "@SUM(A1;A2)", " =1", "\t=1"] {
        let folder = Folder::new().with("nim.mg", NIM.replace("Nim", name));
        let row = csv_rows(&folder.run(&["analyze", "nim.mg", "--games", "2", "--csv"]).ok()).remove(0);
        assert!(row["game"].starts_with('\'') && row["game"].ends_with(name.trim()), "{row:?}");
    }
}

#[test]
fn a_negative_value_stays_a_number_and_a_semicolon_parts_no_cell() {
    let game = NIM.replace("Nim", "a;=1").replace("board 2", "option bonus = 0 in -2..2\nboard 2");
    let folder = Folder::new().with("nim.mg", game);
    let table = folder.run(&["analyze", "nim.mg", "--games", "2", "--sweep", "bonus", "--csv"]).ok();
    assert_eq!(
        csv_rows(&table).iter().map(|row| &row["value"]).collect::<Vec<_>>(),
        ["-2", "-1", "0", "1", "2"]
    );
    assert!(table.contains("\n\"a;=1\",bonus,-2,2,"), "{table}");
}

/// A lot decides: the first rule with 1 chance in 8, the second with 1, and a stall with 6.
const EIGHTHS: &str = r#"game "Eighths"
option sides = 8 in 2..8
board 2 x 1
sowing anticlockwise around board
setup { fill board with 1 }
stall after 1 turns
turn {
  choose roll from 1..sides by lot
  choose count from 1..2
  south wins when roll == 1
  north wins when roll == 2
}
"#;

#[test]
fn each_ending_has_its_share() {
    let folder = Folder::new().with("e.mg", EIGHTHS);
    let run = |more: &[&str]| {
        folder.run(&[&["analyze", "e.mg", "--games", "4000", "--computer-games", "2000"], more].concat())
    };
    let report = run(&["--json"]).json_lines().remove(0);
    for results in [&report, &report["computer"]] {
        let endings = results["endings"].as_array().unwrap();
        let told: Value =
            endings.iter().map(|end| json!([end["kind"], end["rule"]["line"], end["ours"]])).collect();
        assert_eq!(told, json!([["rule", 10, false], ["rule", 11, false], ["stall", null, false]]));
        for (ending, chance) in endings.iter().zip([0.125, 0.125, 0.75]) {
            assert!((ending["share"].as_f64().unwrap() - chance).abs() < 0.03, "{ending}");
        }
        assert_eq!(
            [&endings[0]["count"], &endings[1]["count"]],
            [&results["wins"]["south"], &results["wins"]["north"]]
        );
    }
    let text = run(&[]).ok();
    assert!(text.contains("south wins when roll == 1 (e.mg:10)") && text.contains("seldom decide"), "{text}");

    let rows = csv_rows(&run(&["--sweep", "sides=2,8", "--csv"]).ok());
    assert_eq!([&rows[0]["ended_by_rule"], &rows[0]["computer_ended_by_stall"]], ["1", "0"]);
    assert_eq!(
        rows[1]["ended: south wins when roll == 1 (e.mg:10)"],
        report["endings"][0]["share"].to_string()
    );
    assert!(!rows[0]["verdict"].contains("own endings"), "{rows:?}");
    let text = run(&["--sweep", "sides=2,8"]).ok();
    assert!(text.contains("own endings seldom decide in random play with sides=8."), "{text}");
}

#[test]
fn a_match_that_runs_to_the_limit_of_rounds_says_whose_limit_it_is() {
    let game = NIM.replace("mover wins when a1.empty", "").replace("7 in", "1 in")
        + "end when a1.empty { most seeds wins }\nbetween rounds { fill a1 with 1 }\n";
    let folder = Folder::new().with("ours.mg", &game).with("own.mg", game.clone() + "stall after 5 rounds");
    for (file, label) in
        [("ours.mg", "mg's limit of 1000 rounds"), ("own.mg", "the game's limit of 5 rounds")]
    {
        for command in ["analyze", "bench"] {
            let arguments = [command, file, "--match", "--games", "2"];
            let report = folder.run(&[&arguments[..], &["--json"]].concat()).json_lines().remove(0);
            let ending = &report["endings"][0];
            assert_eq!(json!([ending["kind"], ending["label"], ending["count"]]), json!(["limit", label, 2]));
            assert_eq!(ending["ours"], file == "ours.mg");
            let text = folder.run(&arguments).ok();
            assert!(text.contains(label) && (command == "bench" || text.contains("seldom decide")), "{text}");
        }
    }
}

#[test]
fn a_lot_falls_by_its_weights() {
    let analysis = analysis(&start(&EIGHTHS.replace("1..sides", "1, 1, 1, 2")), 4000, 4000);
    let first_moves = analysis.openings[0].random.unwrap().value.games as f64 / 4000.0;
    let [random, computer] =
        [analysis.random, analysis.computer.unwrap()].map(|results| results.shares["south"].share);
    assert!(
        [first_moves, random, computer].iter().all(|share| (share - 0.75).abs() < 0.025),
        "{random} {computer}"
    );
}

#[test]
fn random_play_has_its_due_before_the_computer_has_any() {
    let position = built_in("hoyito").start().unwrap();
    let (effort, mut plan) = (Effort::default(), AnalysisPlan::default());
    (plan.games, plan.computer_games) = (Some(1 << 40), Some(1 << 20));
    let cut = std::thread::scope(|scope| {
        let job = scope.spawn(|| Analysis::of(&position, &plan, &effort).unwrap());
        // There is a goal once every series has begun.
        while effort.progress().goal.is_none() && !job.is_finished() {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        effort.stop();
        job.join().unwrap()
    });
    assert!(cut.computer.is_some() && cut.random.games >= 2500, "{}", cut.random.games);
    assert_eq!(cut.random.ahead.as_deref(), Some("north"));
}

#[test]
fn mistaken_arguments_are_refused_and_lose_nothing() {
    let folder = Folder::new().with("nim.mg", NIM);
    let run = |more: &[&str]| folder.run(&[&["analyze", "nim.mg", "--games", "2"], more].concat());
    run(&["--sweep", "seed"]).fails(1, &["did you mean `seeds`"]);
    run(&["--sweep", "seeds=7,99"]).fails(1, &["not `99`"]);
    run(&["--sweep", "seeds=9..2"]).fails(2, &["not a range"]);
    run(&["--sweep", "seeds", "--set", "seeds=3"]).fails(2, &["both set and swept"]);
    run(&["--csv", "--json"]).fails(2, &["give --csv a file"]);
    run(&["--csv", "nim.mg"]).fails(2, &["will not write"]);
    let unwritten = run(&["--csv", "nowhere/out.csv"]);
    unwritten.fails(1, &["cannot write"]);
    assert!(unwritten.out.contains("Verdict"));
}

#[test]
fn a_best_line_that_ends_in_a_stall_says_so() {
    let game = NIM.replace("  mover wins when a1.empty\n", "").replace("7 in", "1 in");
    let told = Folder::new().with("nim.mg", game + "stall never").run(&["solve", "nim.mg"]).ok();
    assert!(told.contains("At the end of that line: The game has stalled"), "{told}");
}
