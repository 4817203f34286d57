//! Monte Carlo tree search, for games with lots or with other than two sides.

use std::ops::Range;

use super::{Budget, LONGEST_LINE, shuffled};
use crate::engine::{Action, GameState, Random};
use crate::language::model::Id;
use crate::thinking::sides::Sides;

const EXPLORATION: f32 = 0.6;
const PLAYOUT_MOVES: u64 = 1_000;
const MAX_NODES: usize = 2_000_000;
/// The search's own work for each node passed, in the engine's steps.
const STEPS_A_NODE: u64 = 40;

#[derive(Default)]
struct Node {
    option: Action,
    /// The side that took that option.
    side: Id,
    children: Range<usize>,
    visits: u32,
    /// What that side's games were worth to it.
    wins: f32,
}

/// What a game is worth to a side, from 0 to 1.
#[derive(Clone, Debug)]
pub struct Stakes {
    pub sides: Sides,
    /// Whether it is a solitaire that is played for the count.
    pub for_count: bool,
}

impl Stakes {
    /// Two sides or more share a draw. It does not solve a solitaire.
    fn draw(&self) -> f32 {
        if self.sides.is_solitaire() { 0.0 } else { 1.0 / self.sides.all.len() as f32 }
    }

    /// The worst count is still better than no win.
    fn win(&self, state: &GameState, weight: f32) -> f32 {
        if !self.for_count {
            return 1.0;
        }
        0.55 + 0.45 * (self.sides.stored(state.frame()).lead as f32 / weight).clamp(-1.0, 1.0)
    }
}

/// The most visited line. It has at least one move.
pub fn search(
    state: &mut GameState,
    stakes: &Stakes,
    budget: Budget<'_>,
    random: &mut Random,
) -> Vec<Action> {
    let (draw, weight) = (stakes.draw(), stakes.sides.weight(state.frame()).max(1) as f32);
    let (mut tree, mut path, mut overhead) = (vec![Node::default()], Vec::new(), 0);
    while tree.len() == 1 || !budget.is_spent(state, overhead) {
        state.save();
        let winner = descend(&mut tree, state, &stakes.sides, &mut path, random);
        let win = stakes.win(state, weight);
        state.pop();
        overhead += path.len() as u64 * STEPS_A_NODE;
        for index in path.drain(..) {
            let node = &mut tree[index];
            node.visits += 1;
            node.wins += if winner == 0 { draw } else { win * f32::from(winner == node.side) };
        }
    }
    let most_visited = |node: &Node| {
        tree[node.children.clone()]
            .iter()
            .max_by(|a, b| a.visits.cmp(&b.visits).then(a.wins.total_cmp(&b.wins)))
    };
    let line = std::iter::successors(most_visited(&tree[0]), |node| {
        most_visited(node).filter(|next| next.visits >= 20 && next.side != 0)
    });
    line.map(|node| node.option).take(LONGEST_LINE).collect()
}

/// Goes down the tree to a new node, plays on at random, and gives the outcome. A fault counts as a draw.
fn descend(
    tree: &mut Vec<Node>,
    state: &mut GameState,
    sides: &Sides,
    path: &mut Vec<usize>,
    random: &mut Random,
) -> Id {
    let mut at = 0;
    path.push(at);
    while !state.is_over() && (at == 0 || tree[at].visits > 0) {
        if tree[at].children.is_empty() {
            if tree.len() >= MAX_NODES {
                break;
            }
            let (first, side) = (tree.len(), sides.of(state.chooser()));
            tree.extend(shuffled(state, random).into_iter().map(|option| Node {
                option,
                side,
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
