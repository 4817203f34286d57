//! Counting lines of play, and playing at random. Both use the threads of the current rayon pool.

use std::ops::Range;

use rayon::prelude::*;

use super::{Error, Position};
use crate::machine::{Fault, Machine, Pick, Random};

/// A random game that is still going after this many moves is given up.
pub const MAX_PLAYOUT: u64 = 1_000_000;
/// The lines that `perft` shares out among threads are about this many.
const LINES: usize = 64;

/// The totals of some uniformly random games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playouts {
    /// How many were played.
    pub games: u64,
    /// Their moves.
    pub moves: u64,
    /// The games won by each player, in turn order.
    pub wins: Vec<u64>,
    /// The games drawn.
    pub draws: u64,
    /// The games that stalled, in any round.
    pub stalls: u64,
    /// The games given up after a million moves.
    pub unfinished: u64,
}

impl std::ops::AddAssign for Playouts {
    fn add_assign(&mut self, other: Self) {
        self.wins.resize(self.wins.len().max(other.wins.len()), 0);
        self.wins.iter_mut().zip(other.wins).for_each(|(ours, theirs)| *ours += theirs);
        self.games += other.games;
        self.moves += other.moves;
        self.draws += other.draws;
        self.stalls += other.stalls;
        self.unfinished += other.unfinished;
    }
}

impl Position {
    /// Plays uniformly random games to the end. Each game depends only on the seed and its own number,
    /// so the totals are the same on every machine and with any number of threads.
    ///
    /// # Errors
    ///
    /// If a rule faults in one of them.
    pub fn playouts(&self, seed: u64, games: Range<u64>) -> Result<Playouts, Error> {
        let share =
            games.end.saturating_sub(games.start).div_ceil(8 * rayon::current_num_threads() as u64).max(1);
        let starts: Vec<u64> = games.clone().step_by(share as usize).collect();
        let parts: Vec<_> = starts
            .into_par_iter()
            .map(|start| self.play_out(seed, start..games.end.min(start.saturating_add(share))))
            .collect();
        let mut totals = Playouts::default();
        for part in parts {
            totals += part?;
        }
        Ok(totals)
    }

    fn play_out(&self, seed: u64, games: Range<u64>) -> Result<Playouts, Error> {
        let mut machine = self.machine();
        let mut totals = Playouts { wins: vec![0; self.game.players().len()], ..Playouts::default() };
        for seed in games.map(|number| Random::nth_seed(seed, number)) {
            machine.load(&self.words);
            let playout =
                machine.play_out(seed, MAX_PLAYOUT).map_err(|fault| self.fault_in_playout(fault, seed))?;
            *match playout.winner {
                Some(0) => &mut totals.draws,
                Some(winner) => &mut totals.wins[usize::from(winner) - 1],
                None => &mut totals.unfinished,
            } += 1;
            totals.games += 1;
            totals.moves += playout.moves;
            totals.stalls += u64::from(playout.stalled);
        }
        Ok(totals)
    }

    /// Plays the game again to learn its moves, which a playout does not keep.
    pub(crate) fn fault_in_playout(&self, fault: Fault, seed: u64) -> Error {
        let draws = self.machine().draws(seed, MAX_PLAYOUT);
        let choices = &self.game.program().choices;
        self.fault(
            fault,
            draws.iter().map(|draw| self.game.notation().move_name(&choices[draw.choice], 0, draw.answer)),
        )
    }

    /// The number of sequences of exactly `depth` moves. A game that ends sooner counts for nothing.
    ///
    /// # Errors
    ///
    /// If a rule faults in one of them.
    pub fn perft(&self, depth: usize) -> Result<u64, Error> {
        let (mut lines, mut shared, mut machine) = (vec![Vec::new()], 0, self.machine());
        while lines.len() < LINES && shared + 3 < depth && shared < LINES {
            let mut longer = Vec::new();
            for line in lines {
                self.follow(&mut machine, &line)?;
                longer.extend(machine.legal().iter().map(|option| [&line[..], &[option]].concat()));
            }
            (lines, shared) = (longer, shared + 1);
        }
        let counts = lines.into_par_iter().map_init(
            || self.machine(),
            |machine, mut line| {
                self.follow(machine, &line)?;
                count_lines(machine, depth - shared, &mut line)
                    .map_err(|fault| self.fault_along(fault, &line))
            },
        );
        counts.collect::<Vec<_>>().into_iter().sum()
    }

    fn follow(&self, machine: &mut Machine<'_>, line: &[Pick]) -> Result<(), Error> {
        machine.load(&self.words);
        line.iter()
            .try_for_each(|&option| machine.play(option))
            .map_err(|fault| self.fault_along(fault, line))
    }
}

/// After a fault, `line` has grown by the moves that lead to it. The stack is our own, as a line may be very long.
fn count_lines(machine: &mut Machine<'_>, depth: usize, line: &mut Vec<Pick>) -> Result<u64, Fault> {
    if depth <= 1 {
        return Ok(if depth == 0 { 1 } else { machine.legal().len() as u64 });
    }
    let (size, base, mut count) = (machine.words().len(), line.len(), 0);
    // Each option waits with the number of moves that come before it.
    let mut untried: Vec<(usize, Pick)> = machine.legal().iter().map(|option| (0, option)).collect();
    let mut positions = machine.words().to_vec();
    while let Some((before, option)) = untried.pop() {
        line.truncate(base + before);
        line.push(option);
        machine.load(&positions[before * size..][..size]);
        machine.play(option)?;
        if before + 2 == depth {
            count += machine.legal().len() as u64;
        } else {
            positions.truncate((before + 1) * size);
            positions.extend_from_slice(machine.words());
            untried.extend(machine.legal().iter().map(|option| (before + 1, option)));
        }
    }
    Ok(count)
}

#[cfg(test)]
mod tests {
    use crate::machine::{Machine, Vectors};
    use crate::{Description, Settings, catalogue};

    /// A playout has short cuts of its own, which no other player takes.
    #[test]
    fn the_reference_allows_the_moves_of_a_playout_and_ends_in_the_same_place() {
        for entry in catalogue("") {
            let description = Description::built_in(&entry.id).unwrap();
            let [fast, plain] = [false, true].map(|reference| {
                description.game(&Settings::default().as_match(true).reference(reference)).unwrap()
            });
            for seed in 0..4 {
                let (start, mut position) = (fast.start().unwrap(), plain.start().unwrap());
                let mut machine = start.machine();
                for draw in machine.draws(seed, 300) {
                    let choice = &fast.program().choices[draw.choice];
                    let name = fast.notation().move_name(choice, 0, draw.answer);
                    position.play_watched(&name).unwrap_or_else(|error| panic!("{}: {error}", entry.id));
                }
                let [found, wanted] = [(&fast, machine.words()), (&plain, &position.words[..])]
                    .map(|(game, words)| game.notation().write(words, true));
                assert_eq!(found, wanted, "{}", entry.id);
            }
        }
    }

    #[test]
    fn portable_vectors_play_the_same_games_as_the_widest() {
        for entry in catalogue("") {
            let description = Description::built_in(&entry.id).unwrap();
            let options = description.adjustables();
            let largest = options.iter().fold(Settings::default(), |settings, option| {
                settings.set(&option.name, option.values.last().unwrap())
            });
            let game = description.game(&largest.as_match(true)).unwrap();
            let [portable, widest] = [Vectors::Portable, Vectors::Best].map(|vectors| {
                let mut machine = Machine::new(game.program(), vectors);
                machine.start().unwrap();
                (
                    machine.play_out(1, 500).unwrap().moves,
                    machine.words()[..game.program().layout.ledger().end].to_vec(),
                )
            });
            assert_eq!(portable, widest, "{}", entry.id);
        }
    }
}
