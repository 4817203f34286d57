//! Descriptions made at random from the whole language must play the same in native code, in the
//! interpreter and by the reference.

use mg::{Random, Settings};
use rayon::prelude::*;

use crate::engine::{both_ways, compiled, play_both_ways, seeds};
use crate::support::parse;

/// For each kind of phrase, its forms. `<kind>` stands for a phrase, and the first two forms hold none of
/// their own kind. A form that begins with `!` is used one time in four.
const GRAMMAR: &[(&str, &[&str])] = &[
    ("small", &["1", "2", "0", "3", "4"]),
    ("way", &["clockwise", "anticlockwise", "direction", "<way>.reversed", "mover.way"]),
    (
        "player",
        &[
            "mover",
            "south",
            "mover.next",
            "<player>.previous",
            "starter",
            "!last_mover",
            "!<place>.owner",
            "!<place>.claimant",
            "<players>.first",
        ],
    ),
    (
        "players",
        &[
            "players",
            "players",
            "<player>.team",
            "(players where store.seeds > <small>)",
            "(<players> except mover)",
        ],
    ),
    (
        "place",
        &[
            "here",
            "a1",
            "origin",
            "spot",
            "!nowhere",
            "!pot",
            "!<player>.store",
            "!<player>.reserve",
            "<place>.next",
            "<place>.previous",
            "<place>.next(<number>)",
            "<place>.next(<way>, <player>)",
            "<place>.landing",
            "<place>.facing",
            "<place>.left",
            "<place>.right(<player>)",
            "<set>.first",
            "<set>.last",
            "<set>.at(<number>)",
            "<set>.leftmost",
            "(when <test> then <place> else <place>)",
        ],
    ),
    (
        "set",
        &[
            "board",
            "mover.holes",
            "<player>.holes",
            "<player>.home",
            "<player>.outer",
            "<player>.inner",
            "<player>.row(1)",
            "!stores",
            "!nothing",
            "kept",
            "<player>.own",
            "<players>.holes",
            "<place>.opposite",
            "<set>.opposite",
            "(<set> where <of_it>)",
            "(<set> where <of_it>)",
            "(<set> except <set>)",
            "(<set> within <set>)",
            "(<set>, <place>)",
            "<set>.leftmost(<number>)",
            "<set>.rightmost(2)",
            "(<place>.onwards while <of_it>)",
            "(<place>.backwards while <of_it>)",
            "(when <test> then <set> else <set>)",
        ],
    ),
    (
        "of_it",
        &[
            "occupied",
            "seeds <compare> <small>",
            "seeds in <small>..<number>",
            "seeds.odd",
            "seeds * 2 <compare> <number>",
            "owner == <player>",
            "it.stones <compare> <number>",
            "it.flag",
            "closed",
            "column == here.column",
            "it.facing.seeds > <small>",
            "it.next.empty",
            "it != <place>",
            "it in <set>",
            "it.landing in <set>",
            "not (<of_it>)",
            "(<of_it> and <of_it>)",
            "(<of_it> or <test>)",
        ],
    ),
    ("compare", &["==", "!=", "<", "<=", ">", ">="]),
    (
        "number",
        &[
            "<small>",
            "here.seeds",
            "<place>.seeds",
            "<set>.seeds",
            "hand.seeds",
            "laps",
            "turns",
            "round",
            "tally",
            "size",
            "<player>.score",
            "<place>.stones",
            "<set>.stones",
            "<set>.worth",
            "<place>.number",
            "<place>.row",
            "<player>.number",
            "<set>.count",
            "<set>.count(<of_it>)",
            "<set>.total(seeds + <small>)",
            "<set>.highest(seeds - it.stones)",
            "<set>.lowest(seeds)",
            "(<number> + <number>)",
            "(<number> - <number>)",
            "(<number> * <number>)",
            "(<number> / 3)",
            "(<number> / 2)",
            "(<number> % 4)",
            "(<number> % 3)",
            "!(<number> / <number>)",
            "!(<number> % <number>)",
            "!(<number> * 1000000000)",
            "min(<number>, <number>)",
            "max(<number>, <number>)",
            "abs(<number>)",
            "double(<number>)",
            "(when <test> then <number> else <number>)",
        ],
    ),
    (
        "test",
        &[
            "here.seeds <compare> <small>",
            "here in mover.holes",
            "<number> <compare> <number>",
            "<number> in <small>..<number>",
            "<number> in (1, 3, 5)",
            "<number>.even",
            "here.seeds * <small> + <small> <compare> 9 - here.seeds",
            "<place> in <set>",
            "<set> in <set>",
            "<place> == <place>",
            "<player> == <player>",
            "<set>.occupied",
            "mover.next.holes.occupied",
            "<set>.all(<of_it>)",
            "<set>.any(<of_it>)",
            "<players>.any(holes.empty)",
            "captured",
            "!repeated",
            "phase == late",
            "<place>.flag",
            "direction == <way>",
            "not (<test>)",
            "(<test> and <test>)",
            "(<test> or <test>)",
        ],
    ),
    (
        "change",
        &[
            "capture here",
            "set tally = <number> % 50",
            "capture <set>",
            "capture <place> for <player>",
            "capture <set> into pot",
            "capture min(<small>, here.seeds) from here",
            "!move <number> from <place> to <place>",
            "move <set> to <player>.store",
            "move pot to a1",
            "!remove <set>",
            "remove min(1, here.seeds) from here",
            "!fill <set> with <small>, 1",
            "set <player>.score = <number> % 9",
            "set <set>.stones = <number> % 7",
            "set <place>.flag = <test>",
            "set <set>.claimant = <player>",
            "!set <place>.owner = <player>",
            "!set (<set> where empty).closed = <test>",
            "set kept = <set>",
            "set <player>.own = <set>",
            "set spot = <place>",
            "set phase = late",
            "set direction = <way>",
            "set mover.way = <way>",
            "!set captured = <test>",
            "reward(<player>)",
        ],
    ),
    (
        "step",
        &[
            "<change>",
            "<change> when <test>",
            "<change> unless <test>",
            "when <test> {\n<steps>\n} else {\n<steps>\n}",
            "for each in <set> {\nmove each to each.next when each.next in board and <test>\n<step>\n}",
            "for each in reversed <set> {\nset spot = each\n<step>\n}",
            "for n in 1..<small> {\nset tally = n\n}",
            "repeat <small> times {\n<step>\n}",
            "let n = <number>\nset tally = n % 5\n<step>\nset tally = n % 6",
            "let left = 3\nwhile left > 0 and <test> {\nset left = left - 1\n<step>\n}",
            "as <player> {\n<steps>\n}",
            "!stop when <test>",
            "!<choice>",
            "!<result> when <test> and turns > 3",
        ],
    ),
    ("steps", &["<step>", "<step>\n<step>"]),
    ("result", &["draw", "most seeds wins", "<player> wins", "most score wins"]),
    ("by", &["", "", "", " by lot", " by mover.next"]),
    (
        "choice",
        &[
            "choose turning from clockwise, anticlockwise<by>\nset direction = turning",
            "choose extra from <set>, or none<by>\ncapture extra",
            "choose n from <small>..<number> % 5, 2<by>\nset tally = n",
            "choose n from 1..70<by>\nset tally = n",
            "choose who from <players><by>\nreward(who)",
            "choose what from rest, carry<by>\n<change> when what == carry",
            "choose other from <set><by>\nset spot = other",
        ],
    ),
    ("guard", &["require <test>", "prefer <test>", "require mover.next.holes.occupied", "prefer captured"]),
    ("before", &["", "", "<step>", "<choice>", "<guard>", "<choice>\n<guard>"]),
    (
        "after",
        &[
            "",
            "",
            "<step>",
            "<guard>",
            "<guard>\n<guard>",
            "play again when <test>",
            "<player> plays next when <test>",
        ],
    ),
    (
        "sowing",
        &[
            "sow hole",
            "sow hole",
            "lift hole\ngo before hole\nsow",
            "relay hole\ndrop\n<step>\nsow",
            "relay hole\n<choice>\nsow",
        ],
    ),
    (
        "landing",
        &[
            "relay when here.seeds > 1 and here in board",
            "<step>",
            "<step>\nrelay when <test> and laps < 9",
            "<guard>\n<step>",
            "when <test> {\ncapture here.opposite into hand\n}",
            "let run = here.backwards while seeds in 2..3\ncapture run when run.seeds < mover.next.holes.seeds",
        ],
    ),
    (
        "falling",
        &[
            "capture here when here.seeds == 4",
            "<change> when <test>",
            "<step>",
            "!when here.seeds == 5 and lifts < 3 {\nlift here\nset lifts = lifts + 1\n}",
        ],
    ),
    ("board", &["2 x 6", "2 x 3", "2 x 7", "2 x 4", "2 x 20", "!2 x 36", "!2 x 70", "!ring of 10"]),
    (
        "track",
        &[
            "around board",
            "around board, mover.store",
            "around board, stores",
            "!along a1, b1, mover.store, c1, b1, (board except (a1, b1, c1))",
        ],
    ),
    (
        "manner",
        &[
            "",
            "",
            "",
            " skipping origin",
            " skipping <set> except origin.next",
            " dropping when here.empty then 2 else 1",
        ],
    ),
    (
        "players_line",
        &["", "", "", "players south, east, north", "!players south, east, north\nteam south, north"],
    ),
    ("kinds", &["seeds beans, gems worth 3", "seeds gems worth 0, beans by choice"]),
    (
        "of_kinds",
        &[
            "capture gems from <set>",
            "move min(1, a1.gems) gem from a1 to b1",
            "fill <set> with <small> gems",
            "set tally = <place>.beans % 9",
        ],
    ),
    ("events", &["<after_turn>\n<no_move>\n<each_seed>\n<stall>\n<stall_limit>\n<rounds>"]),
    ("after_turn", &["", "after turn {\n<after>\n}"]),
    ("no_move", &["", "on no move {\npass\n}", "on no move {\n<step>\n}"]),
    ("each_seed", &["", "on each seed {\n<falling>\n}"]),
    ("stall", &["", "on stall {\n<step>\n}"]),
    ("stall_limit", &["", "stall after 6 turns"]),
    (
        "rounds",
        &[
            "",
            "between rounds {\nfor player in players {\nmove player.store to player.home.first\n}\n<step>\n}",
        ],
    ),
    (
        "lasting_test",
        &[
            "players.any(team.holes.empty)",
            "tally <compare> <small>",
            "repeated",
            "board.seeds <compare> 9",
            "kept.occupied",
        ],
    ),
    (
        "game",
        &[
            "game \"Generated\"\noption size = 3 in 1..3\n<players_line>\nboard <board>\nsowing <way_line> <track><manner>\n\
         place pot\nplace reserve of player\nvar tally = 0\nvar lifts = 0 lasting turn\nvar spot = a1 lasting turn\nvar kept = nothing\nvar phase = early in early, late\n\
         var score of player = 0 lasting match\nvar own of player = nothing\nvar way of player = anticlockwise\nvar stones of hole = 0\n\
         var flag of hole = no\nvar claimant of hole = nobody\ndefine double(n) = n + n\nrule reward(taker) {\nset taker.score = taker.score + 1\n}\n\
         setup {\nfill board with <small>, size, 4\n<before_setup>\n}\n\
         turn {\nchoose hole from mover.holes where occupied and <playable>\n<before>\n<sowing>\n<after>\n}\n\
         on last seed {\n<landing>\n}\nend when turns > 8 and <lasting_test> {\n<step>\n}\n<events>\n",
        ],
    ),
    ("way_line", &["anticlockwise", "anticlockwise", "clockwise", "mover.way"]),
    ("before_setup", &["", "", "", "<step>"]),
    ("playable", &["yes", "yes", "(<of_it> or seeds > 1)"]),
];

fn phrase(kind: &str, depth: u32, random: &mut Random) -> String {
    let forms = GRAMMAR.iter().find(|(name, _)| *name == kind).unwrap().1;
    let forms = &forms[..if depth > 4 + random.below(3) { forms.len().min(2) } else { forms.len() }];
    let mut rest = loop {
        let form = forms[random.below(forms.len() as u32) as usize];
        match form.strip_prefix('!').filter(|_| form != "!=") {
            Some(rare) if random.below(4) == 0 => break rare,
            Some(_) => {}
            None => break form,
        }
    };
    let mut text = String::new();
    while let Some((before, after)) = rest.split_once('<') {
        text += before;
        match after.split_once('>').filter(|(inner, _)| GRAMMAR.iter().any(|(name, _)| name == inner)) {
            Some((inner, after)) => (text, rest) = (text + &phrase(inner, depth + 1, random), after),
            None => (text, rest) = (text + "<", after),
        }
    }
    text + rest
}

#[test]
fn generated_descriptions_play_the_same_every_way() {
    let count = 150 * seeds();
    let played = (0..count).into_par_iter().filter(|&number| {
        let mut random = Random::new(number);
        let mut text = phrase("game", 0, &mut random);
        if number % 5 == 0 {
            let (kinds, rule) = (phrase("kinds", 0, &mut random), phrase("of_kinds", 0, &mut random));
            text = text.replace(", size, 4\n", ", size, 4\nfill a1, c1 with 2 gems\n").replace(
                "on last seed {\n",
                &format!("{kinds}\non last seed {{\n{rule} when seed == gems\n"),
            );
        }
        let tried = std::panic::catch_unwind(|| {
            let settings = Settings::default().as_match(number % 2 == 0);
            let games = compiled(both_ways(&parse(&text), &settings).unwrap());
            (0..3).filter(|&seed| play_both_ways("generated", &games, seed, 30).is_ok()).count() > 0
        });
        tried.unwrap_or_else(|_| panic!("description {number}:\n{text}"))
    });
    let played = played.count() as u64;
    println!("{played} of {count} descriptions were played without a fault");
    assert!(played > count / 2, "only {played} of {count} descriptions could be played");
}
