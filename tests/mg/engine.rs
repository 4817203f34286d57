//! Seeded properties of the engine, over every shipped game.

use mg::{Action, Backend, Description, Game, GameState, Position, Random, Settings};
use rayon::prelude::*;

use crate::support::{REFERENCE_GAMES, built_in, shipped};

/// The default options, the smallest and the largest, and a match.
fn variants(description: &Description) -> Vec<Settings> {
    let options = description.adjustables();
    let extreme = |pick: fn(&[String]) -> Option<&String>| {
        options.iter().fold(Settings::default(), |settings, option| {
            settings.set(&option.name, pick(&option.values).unwrap())
        })
    };
    let mut all = vec![Settings::default(), Settings::default().as_match(true)];
    all.extend(
        (!options.is_empty()).then(|| [extreme(<[_]>::first), extreme(<[_]>::last)]).into_iter().flatten(),
    );
    all
}

/// `MG_TEST_SEEDS=50 cargo test engine` looks harder.
pub fn seeds() -> u64 {
    std::env::var("MG_TEST_SEEDS").map_or(2, |count| count.parse().unwrap())
}

fn seeds_in(position: &Position, hand: u32) -> u32 {
    position.places().iter().map(|place| place.seeds).sum::<u32>() + hand
}

/// Plays one random game both ways, checking each position. An error ends it, and must be the same both ways.
pub fn play_both_ways(
    name: &str,
    [fast, reference]: &[Game; 2],
    seed: u64,
    moves: usize,
) -> Result<(), mg::Error> {
    let (mut position, mut other) = same_outcome(name, fast.start(), reference.start())?;
    let (mut random, mut total) = (Random::new(seed), None);
    // A position is played by the interpreter, and a state by native code if the game has any.
    let mut state = position.game_state();
    for _ in 0..moves {
        assert!(state == position.game_state(), "{name}, seed {seed}: native code differs at \"{position}\"");
        let context = format!("{name}, seed {seed}, at \"{position}\"");
        assert_eq!(position.state(), other.state(), "{context}");
        assert_eq!(position.legal().is_empty(), position.result().is_some(), "{context}");
        let read = fast.position(&position.to_string()).unwrap_or_else(|error| panic!("{context}: {error}"));
        // Text says neither why a game ended nor what could be repeated.
        let mut as_written = position.state();
        (as_written.ending, as_written.resume) = (None, read.resume());
        assert_eq!(read.state(), as_written, "{context}");
        if position.result().is_some() {
            break;
        }
        let chosen = position.legal()[random.below(position.legal().len() as u32) as usize].clone();
        let action = action_of(&position, &state, &chosen);
        let (played, natively) = (position.play(&chosen), state.play(action));
        let faults =
            [played.as_ref().err().cloned(), natively.err().map(|fault| fast.error(fault))].map(|error| {
                error.map(|error| error.diagnostics()[0].clone()).map(|fault| (fault.message, fault.location))
            });
        assert_eq!(faults[0], faults[1], "{context}, playing {chosen}");
        let (events, told) =
            same_outcome(&format!("{context}, playing {chosen}"), played, other.play(&chosen))?;
        // A very long turn is cut short, and sooner where each seed is noted.
        if events.len().max(told.len()) < 200 && !told.iter().any(|event| event.kind == mg::EventKind::Stall)
        {
            assert_eq!(events, told, "{context}, playing {chosen}");
        }
        if let Some(last) = events.last().filter(|_| {
            !position.to_string().contains("stage=setup") && !["mutant", "generated"].contains(&name)
        }) {
            let now = seeds_in(&position, last.hand);
            // A game that takes seeds out of play may also bring them back.
            let is_told = |phrase: &&str| events.iter().any(|event| event.text.contains(phrase));
            if fast.description().files()[0].1.contains("remove ")
                && ["out of play", "is given", "afresh"].iter().any(is_told)
            {
                total = None;
            }
            assert_eq!(*total.get_or_insert(now), now, "{context}, playing {chosen}");
        }
    }
    Ok(())
}

fn action_of(position: &Position, state: &GameState, name: &str) -> Action {
    let (actions, own) = (position.game().actions(), format!("{}.{name}", position.to_move().unwrap()));
    let is_named = |&action: &Action| match state.number(action) {
        Some(number) => number.to_string() == name,
        None => [name, &own].contains(&actions[usize::from(action)].as_str()),
    };
    state.legal().find(is_named).unwrap()
}

fn same_outcome<T>(
    context: &str,
    a: Result<T, mg::Error>,
    b: Result<T, mg::Error>,
) -> Result<(T, T), mg::Error> {
    match (a, b) {
        (Ok(a), Ok(b)) => Ok((a, b)),
        (Err(error), Err(_)) => Err(error),
        // The optimiser saves steps, so only the reference may pass the limit on them.
        (Ok(_), Err(error)) if error.to_string().contains("steps between moves") => Err(error),
        (Err(error), Ok(_)) | (Ok(_), Err(error)) => {
            panic!("{context}: only one way fails:\n{}", error.render(false))
        }
    }
}

pub fn both_ways(description: &Description, settings: &Settings) -> Result<[Game; 2], mg::Error> {
    let games = [description.game(settings)?, description.game(&settings.clone().reference(true))?];
    assert_eq!(games[0].actions(), games[1].actions());
    Ok(games)
}

/// Makes native code, wherever this build can.
pub fn compiled(games: [Game; 2]) -> [Game; 2] {
    let has_native = cfg!(all(feature = "native", any(target_arch = "x86_64", target_arch = "aarch64")));
    let backend = games[0].compile();
    assert_eq!(backend == Backend::Native, has_native, "{backend:?}");
    games
}

#[test]
fn native_optimised_and_reference_agree_conserve_seeds_and_read_back() {
    shipped().par_iter().for_each(|(id, description)| {
        for (index, settings) in variants(description).iter().enumerate() {
            let name = format!("{id} with {settings:?}");
            let games = both_ways(description, settings).unwrap_or_else(|error| panic!("{name}: {error}"));
            let games = compiled(games);
            let (games_to_play, moves) = if index == 1 { (seeds().div_ceil(2), 400) } else { (seeds(), 120) };
            for seed in 0..games_to_play {
                play_both_ways(&name, &games, 4 * seed + index as u64, moves)
                    .unwrap_or_else(|error| panic!("{name}:\n{}", error.render(false)));
            }
        }
    });
}

#[test]
fn counting_agrees_with_playing_move_by_move() {
    fn count(position: &Position, depth: usize) -> u64 {
        let below = |name: &String| count(&crate::support::after(position.clone(), name), depth - 1);
        if depth == 1 { position.legal().len() as u64 } else { position.legal().iter().map(below).sum() }
    }
    shipped().par_iter().for_each(|(id, description)| {
        let [fast, reference] = both_ways(description, &Settings::default()).unwrap();
        let (mut position, mut random) = (fast.start().unwrap(), Random::new(7));
        for step in 0..40 {
            if step % 13 == 0 {
                let text = position.to_string();
                let [ours, theirs] = [&fast, &reference].map(|game| game.position(&text).unwrap());
                assert_eq!(ours.perft(2).unwrap(), count(&ours, 2), "{id} at \"{text}\"");
                assert_eq!(ours.perft(3).unwrap(), theirs.perft(3).unwrap(), "{id} at \"{text}\"");
            }
            let Some(name) =
                position.legal().get(random.below(position.legal().len() as u32) as usize).cloned()
            else {
                break;
            };
            position.play(&name).unwrap();
        }
        assert_eq!(fast.start().unwrap().playouts(1, 0..2).unwrap().games, 2, "{id}");
    });
}

/// The counts are those that two independent programs agree on.
#[test]
fn counts_from_the_start() {
    let counts: [(&str, &[u64]); 5] = [
        ("hoyito", &[1, 6, 32, 140, 638, 3_029, 13_799]),
        ("hus_damara", &[1, 16, 256, 3_200, 39_765, 427_612]),
        ("kalah", &[1, 6, 35, 185, 942, 4_690, 23_233]),
        ("oware", &[1, 6, 36, 190, 1_014, 5_219, 27_332]),
        ("toguz_kumalak", &[1, 9, 73, 613, 5_199, 43_184]),
    ];
    for (id, counts) in counts {
        let start = built_in(id).start().unwrap();
        assert_eq!(
            (0..counts.len()).map(|depth| start.perft(depth).unwrap()).collect::<Vec<_>>(),
            counts,
            "{id}"
        );
    }
}

#[test]
fn playouts_do_not_depend_on_threads_or_batches() {
    for id in REFERENCE_GAMES {
        let start = built_in(id).start().unwrap();
        let on = |threads| {
            rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap()
                .install(|| start.playouts(5, 0..300).unwrap())
        };
        let mut in_parts = start.playouts(5, 0..7).unwrap();
        in_parts += start.playouts(5, 7..300).unwrap();
        assert_eq!((on(1), on(3)), (in_parts.clone(), in_parts.clone()), "{id}");
        assert_ne!(start.playouts(6, 0..300).unwrap(), in_parts, "{id}");
    }
}

#[test]
fn native_code_and_the_interpreter_play_out_the_same_games() {
    shipped().par_iter().for_each(|(id, description)| {
        let settings = [Settings::default(), Settings::default().interpreted(true)];
        let games = compiled(settings.map(|settings| description.game(&settings).unwrap()));
        let [native, interpreted] =
            games.map(|game| game.start().unwrap().playouts(2, 0..10 * seeds()).unwrap());
        assert_eq!(native, interpreted, "{id}");
    });
}

/// After its first move, a playout tries an option before it knows whether that is legal.
#[test]
fn playouts_take_back_an_illegal_move() {
    let text = "game \"G\"\nboard 2 x 3\nsowing anticlockwise around board\nsetup { fill board with 5 }\n\
                turn {\nchoose h from mover.holes\ncapture 1 from h\nrequire h.number == 2\n}\n\
                end when turns == 10 { south wins when (b1, b2).empty }";
    let totals =
        crate::support::parse(text).game(&Settings::default()).unwrap().start().unwrap().playouts(0, 0..50);
    assert_eq!(totals.map(|totals| (totals.wins, totals.moves)).unwrap(), (vec![50, 0], 500));
}

/// A playout finds legal moves lazily, and must still draw evenly among them.
#[test]
fn playouts_draw_evenly_among_legal_moves() {
    let game = |turn: &str| {
        let text = format!(
            "game \"G\"\nboard 2 x 6\nsowing anticlockwise around board\nsetup {{ fill board with 1 }}\nturn {{\n{turn}\n}}"
        );
        crate::support::parse(&text).game(&Settings::default()).unwrap()
    };
    let results = "south wins when here == b1\nnorth wins when here == c1\ndraw";
    for turn in [
        format!("choose h from mover.holes\nsow h\nrequire here in b1..d1\n{results}"),
        format!(
            "choose h from mover.holes\nsow h\nprefer here in b1..e1\nprefer here.column > 6\nprefer here != e1\n{results}"
        ),
        format!(
            "choose h from mover.holes\nchoose n from 1..h.column\nrequire n == 1\nsow h\nprefer here in b1..d1\n{results}"
        ),
    ] {
        let totals = game(&turn).start().unwrap().playouts(3, 0..9_000).unwrap();
        for count in [totals.wins[0], totals.wins[1], totals.draws] {
            assert!((2_820..3_180).contains(&count), "{totals:?} for\n{turn}");
        }
        assert_eq!(totals.moves, 9_000);
    }
}
