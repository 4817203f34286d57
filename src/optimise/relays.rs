//! Finding when `on last seed` does nothing but relay, so that sowing can go on without running it.

use std::collections::HashSet;

use super::Optimiser;
use crate::model::{
    Constant, Do, Evaluator, Expr, Fact, Id, Lane, Local, MAX_SEEDS, Op, Rules, Sow, Statement, Target,
    Transfer, is_safe,
};

const HERE: Expr = Expr::Fact(Fact::Here);
const ORIGIN: Expr = Expr::Fact(Fact::Origin);
/// Counts from this one up share a bit.
const MANY: i64 = 63;
const MAX_STATEMENTS: usize = 200;

/// What is known as the event runs.
struct Landing<'a> {
    evaluator: Evaluator<'a>,
    place: Id,
    /// The least and most seeds in the place. Once it has relayed, they are in the hand.
    counts: (i64, i64),
    relayed: bool,
    /// Whether `origin` has been set to `here`.
    began: bool,
    changing: &'a HashSet<Local>,
}

/// Whether any rule reads `origin`, other than as a step of `go`.
pub fn reads_origin(rules: &Rules) -> bool {
    let reads = |block: &[Statement]| {
        let is_go = |index: usize| {
            index > 0
                && matches!(
                    (&block[index - 1].action, &block[index].action),
                    (Do::Assign(Target::Fact(Fact::Origin), _), Do::Assign(_, ORIGIN))
                )
        };
        (0..block.len()).any(|index| {
            !is_go(index) && block[index].action.expressions().iter().any(|expr| expr.mentions(&ORIGIN))
        })
    };
    rules.events().any(reads) || rules.does(&|action| action.blocks().into_iter().any(reads))
}

impl Optimiser<'_> {
    /// For each place, a bit for each count at which the event certainly just relays. Empty if there is none.
    pub(super) fn relays(&mut self, sow: &Sow) -> Vec<i64> {
        let (mut starts, mut statements) = (vec![1, MANY], 0);
        Statement::visit(&sow.last_seed, &mut |statement| {
            statements += 1;
            statement.action.expressions().into_iter().for_each(|expr| thresholds(expr, &mut starts));
        });
        if statements > MAX_STATEMENTS {
            return Vec::new();
        }
        starts.sort_unstable();
        starts.dedup();
        let mut landing = Landing {
            evaluator: Evaluator::new(&self.rules.board, self.steps_left),
            place: 0,
            counts: (0, 0),
            relayed: false,
            began: false,
            changing: &self.changing,
        };
        let mut table = vec![0; self.rules.board.places.len()];
        for (place, bits) in table.iter_mut().enumerate().skip(1) {
            for (index, &low) in starts.iter().enumerate() {
                let high = starts.get(index + 1).map_or(MAX_SEEDS, |next| next - 1);
                (landing.place, landing.counts, landing.relayed, landing.began) =
                    (place as Id, (low, high), false, false);
                if landing.run(&sow.last_seed).is_some()
                    && landing.relayed
                    && (landing.began || !self.reads_origin)
                {
                    *bits |= (low..=high.min(MANY)).fold(0, |bits, count| bits | 1 << count);
                }
            }
        }
        self.steps_left = landing.evaluator.steps_left;
        if table.iter().all(|&bits| bits == 0) { Vec::new() } else { table }
    }
}

/// Adds the counts at which a comparison may change its answer.
fn thresholds(expr: &Expr, starts: &mut Vec<i64>) {
    if let (
        Expr::Apply(Op::Between, _),
        [Expr::Apply(Op::At(Lane::Seeds), _), Expr::Number(low), Expr::Number(high)],
    ) = (expr, expr.parts())
    {
        starts.extend([*low, high + 1].into_iter().filter(|start| (1..MANY).contains(start)));
    }
    expr.parts().iter().for_each(|part| thresholds(part, starts));
}

impl Landing<'_> {
    /// None if the statements might do anything else.
    fn run(&mut self, statements: &[Statement]) -> Option<()> {
        for statement in statements {
            match &statement.action {
                Do::Assign(Target::Fact(Fact::Origin), HERE) => self.began = true,
                Do::Assign(Target::Fact(Fact::Here), ORIGIN) if self.began => {}
                Do::Assign(Target::Local(local), value)
                    if is_safe(value) && !self.changing.contains(local) => {}
                Do::Transfer(Transfer {
                    count: None,
                    from: Some(HERE),
                    from_hand: false,
                    to: None,
                    capture: false,
                }) => self.relayed = true,
                Do::Block(body) => self.run(body)?,
                Do::If(condition, then, otherwise) if is_safe(condition) => {
                    let holds = self.truth(condition)?;
                    self.run(if holds { then } else { otherwise })?;
                }
                _ => return None,
            }
        }
        Some(())
    }

    fn truth(&mut self, condition: &Expr) -> Option<bool> {
        match (condition, condition.parts()) {
            (Expr::Apply(Op::Not, _), [inner]) => self.truth(inner).map(|holds| !holds),
            (Expr::Apply(op @ (Op::And | Op::Or), _), [a, b]) => {
                let (settles, both) = (*op == Op::Or, [self.truth(a), self.truth(b)]);
                if both.contains(&Some(settles)) { Some(settles) } else { both[0].and(both[1]) }
            }
            (Expr::Apply(Op::Between, _), [value, Expr::Number(low), Expr::Number(high)])
                if self.range(value).is_some() =>
            {
                let (least, most) = self.range(value)?;
                if most < *low || least > *high {
                    Some(false)
                } else {
                    (*low <= least && most <= *high).then_some(true)
                }
            }
            _ => self
                .evaluator
                .supposing(&HERE, self.place.into(), condition)
                .map(|value| value != Constant::Number(0)),
        }
    }

    fn range(&self, value: &Expr) -> Option<(i64, i64)> {
        let holds_them = match value {
            Expr::Fact(Fact::Hand) => self.relayed,
            Expr::Apply(Op::At(Lane::Seeds), place) if place[0] == HERE => !self.relayed,
            _ => return None,
        };
        Some(if holds_them { self.counts } else { (0, 0) })
    }
}
