//! What statements may change or do.

use crate::language::model::{Do, Expr, Fact, Lane, Local, Op, Statement, Target};

#[derive(Clone, Debug, Default)]
pub struct Effects {
    /// Seeds may move.
    pub seeds: bool,
    /// There may be more or fewer of them.
    pub makes_seeds: bool,
    /// The hand may gain some.
    pub fills_hand: bool,
    /// Some may go straight to a place, unsown.
    pub places_seeds: bool,
    pub chooses: bool,
    /// A `require` or a `prefer` may run.
    pub guards: bool,
    /// A bit for each fact that may change.
    facts: u16,
    pub locals: Vec<Local>,
    pub variables: Vec<usize>,
}

impl Effects {
    /// Of these statements, and all inside them.
    pub fn of(statements: &[Statement]) -> Self {
        let mut effects = Self::default();
        Statement::visit(statements, &mut |each| effects.add(&each.action));
        effects.locals.sort_unstable();
        effects.variables.sort_unstable();
        effects
    }

    pub fn of_one(statement: &Statement) -> Self {
        Self::of(std::slice::from_ref(statement))
    }

    pub fn of_local(local: Local) -> Self {
        Self { locals: vec![local], ..Self::default() }
    }

    fn add(&mut self, action: &Do) {
        match action {
            Do::Assign(Target::Fact(fact), _) => self.change(&[*fact]),
            Do::Assign(Target::Local(local), _) | Do::For { local, .. } => self.locals.push(*local),
            Do::Assign(Target::Variable(variable, _), _) | Do::Mark { variable, .. } => {
                self.variables.push(*variable);
            }
            Do::Fill { .. } => (self.seeds, self.makes_seeds, self.places_seeds) = (true, true, true),
            Do::Transfer(transfer) => {
                self.seeds = true;
                self.makes_seeds |= transfer.removes;
                self.fills_hand |= transfer.to.is_none();
                self.places_seeds |= transfer.to.is_some();
                let uses_hand = transfer.from_hand || transfer.to.is_none();
                self.change(if uses_hand { &[Fact::Captured, Fact::Hand] } else { &[Fact::Captured] });
            }
            Do::Sow(_) => {
                self.seeds = true;
                self.change(&[Fact::Hand, Fact::Captured, Fact::Here, Fact::Origin, Fact::Laps]);
            }
            Do::As(..) => self.change(&[Fact::Mover]),
            Do::Choose(choice) => {
                self.chooses = true;
                self.locals.push(choice.local);
            }
            Do::Require(_) | Do::Prefer(..) => self.guards = true,
            Do::Check(_)
            | Do::If(..)
            | Do::While(..)
            | Do::Block(_)
            | Do::Stop
            | Do::Pass
            | Do::Result(_)
            | Do::Reached => {}
        }
    }

    fn change(&mut self, facts: &[Fact]) {
        facts.iter().for_each(|&fact| self.facts |= 1 << fact as u16);
    }

    pub fn changes(&self, fact: Fact) -> bool {
        self.facts >> fact as u16 & 1 == 1
    }

    /// Whether `here` or `origin` may change.
    pub fn moves_here(&self) -> bool {
        self.changes(Fact::Here) || self.changes(Fact::Origin)
    }

    pub fn sets(&self, variable: usize) -> bool {
        self.variables.binary_search(&variable).is_ok()
    }

    pub fn assigns(&self, local: Local) -> bool {
        self.locals.binary_search(&local).is_ok()
    }

    /// Whether an expression may have another value afterwards.
    pub fn touch(&self, expr: &Expr) -> bool {
        expr.contains(&|part| match part {
            Expr::Fact(fact) => self.changes(*fact),
            Expr::Local(local) => self.assigns(*local),
            Expr::Apply(Op::Variable { index, .. }, _) => self.sets(*index),
            Expr::Apply(op, _) => op.lane().is_some_and(|lane| match lane {
                Lane::Seeds => self.seeds,
                Lane::Variable(index) => self.sets(index),
            }),
            Expr::Number(_) | Expr::Set(_) | Expr::Bind(..) => false,
        })
    }
}
