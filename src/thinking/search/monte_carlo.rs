//! Monte Carlo tree search, for games with lots or with other than two players.

use std::ops::Range;

use super::{Budget, shuffled};
use crate::engine::{Action, GameState, Random};
use crate::language::model::Id;

const EXPLORATION: f32 = 0.6;
const PLAYOUT_MOVES: u64 = 1_000;
const MAX_NODES: usize = 2_000_000;
/// The search's own work for each node passed, in the engine's steps.
const STEPS_A_NODE: u64 = 40;

#[derive(Default)]
struct Node {
    option: Action,
    /// Who took that option.
    player: Id,
    children: Range<usize>,
    visits: u32,
    /// That player's wins, a draw being shared.
    wins: f32,
}

/// The most visited line. It has at least one move.
pub fn search(state: &mut GameState, budget: Budget<'_>, random: &mut Random) -> Vec<Action> {
    let share = 1.0 / state.players() as f32;
    let (mut tree, mut path, mut overhead) = (vec![Node::default()], Vec::new(), 0);
    while tree.len() == 1 || !budget.is_spent(state, overhead) {
        state.save();
        let winner = descend(&mut tree, state, &mut path, random);
        state.pop();
        overhead += path.len() as u64 * STEPS_A_NODE;
        for index in path.drain(..) {
            let node = &mut tree[index];
            node.visits += 1;
            node.wins += if winner == 0 { share } else { f32::from(winner == node.player) };
        }
    }
    let most_visited = |node: &Node| {
        tree[node.children.clone()]
            .iter()
            .max_by(|a, b| a.visits.cmp(&b.visits).then(a.wins.total_cmp(&b.wins)))
    };
    let line = std::iter::successors(most_visited(&tree[0]), |node| {
        most_visited(node).filter(|next| next.visits >= 20 && next.player != 0)
    });
    line.map(|node| node.option).take(12).collect()
}

/// Goes down the tree to a new node, plays on at random, and gives the winner. A fault counts as a draw.
fn descend(tree: &mut Vec<Node>, state: &mut GameState, path: &mut Vec<usize>, random: &mut Random) -> Id {
    let mut at = 0;
    path.push(at);
    while !state.is_over() && (at == 0 || tree[at].visits > 0) {
        if tree[at].children.is_empty() {
            if tree.len() >= MAX_NODES {
                break;
            }
            let (first, player) = (tree.len(), state.chooser());
            tree.extend(shuffled(state, random).into_iter().map(|option| Node {
                option,
                player,
                ..Node::default()
            }));
            tree[at].children = first..tree.len();
        }
        at = match state.chooser() {
            0 => {
                let drawn = state.draw(random);
                tree[at].children.clone().find(|&child| Some(tree[child].option) == drawn).unwrap_or(at)
            }
            _ => select(tree, &tree[at]),
        };
        path.push(at);
        if state.play(tree[at].option).is_err() {
            return 0;
        }
    }
    if state.play_out(random.next(), PLAYOUT_MOVES).is_ok() && state.is_over() { state.winner() } else { 0 }
}

fn select(tree: &[Node], parent: &Node) -> usize {
    // The whole-number logarithm is the same on every machine.
    let doubt = (parent.visits + 1).ilog2() as f32;
    let promise = |index: usize| match tree[index].visits as f32 {
        0.0 => f32::INFINITY,
        visits => tree[index].wins / visits + EXPLORATION * (doubt / visits).sqrt(),
    };
    parent
        .children
        .clone()
        .max_by(|&a, &b| promise(a).total_cmp(&promise(b)))
        .unwrap_or(parent.children.start)
}
