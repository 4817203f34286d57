//! Teams, and who wins.

use super::choice::as_name;
use super::value::Value;
use super::{Checked, Checker};
use crate::language::link::Slot;
use crate::language::model::{Binder, Board, Expr, Fact, Id, Kind, Local, Op, Set};
use crate::language::syntax::ast::{self, DeclarationKind, ExprKind};
use crate::language::text::words::{closest, excerpt, quoted_series, slip};
use crate::language::text::{Code, Problem, Span};

impl Checker<'_> {
    pub(super) fn form_teams(&mut self) -> Checked<()> {
        let mut named: Vec<&ast::Word> = Vec::new();
        for declaration in self.linked.slot(&Slot::Teams) {
            let DeclarationKind::Team(names) = &declaration.kind else { continue };
            if self.linked.has_replaced(&Slot::Players, declaration.span.file) {
                continue;
            }
            let mut team = Set::EMPTY;
            for name in names {
                let Some(index) = self.player_names.iter().position(|player| *player == name.text) else {
                    let message = format!("no player is called `{}`", excerpt(&name.text));
                    let help = format!(
                        "a team lists its players, and has no name; they are {}",
                        quoted_series(&self.player_names, "and")
                    );
                    let meant = closest(&name.text, self.player_names.iter().map(String::as_str));
                    return self
                        .fail(Problem::new(Code::UnknownName, name.span, message).help(help).suggest(meant));
                };
                if let Some(first) = named.iter().find(|known| known.text == name.text) {
                    let problem = Problem::new(
                        Code::Duplicate,
                        name.span,
                        format!("`{}` is already in a team", name.text),
                    );
                    return self.fail(problem.also(first.span, "first here").help("name each player once"));
                }
                named.push(name);
                team = team | Set::of(index as Id + 1) & self.board.everyone();
            }
            self.board.teams.extend((team.len() > 1).then_some(team));
        }
        Ok(())
    }

    pub(super) fn team_of(&self, player: Expr) -> Expr {
        Op::LookupSet(self.table(self.board.players.len() + 1, Board::team)).of([player])
    }

    /// A player, or a team as `mover.team` gives it.
    fn side(&mut self, expr: &ast::Expr) -> Checked<Expr> {
        let is_team = matches!(&expr.kind, ExprKind::Property { name, .. } if name.text == "team" && self.linked.find(name.span.file, "team").is_none());
        match self.hinted(expr, Some(Kind::Player))? {
            Value::One(player, Kind::Player) => Ok(player),
            Value::Many(team, Kind::Player) if is_team => Ok(Op::First.of([team])),
            other => self.mismatch(&other, expr.span, "a player"),
        }
    }

    /// The outcome when a player wins.
    pub(super) fn win(&mut self, player: &ast::Expr) -> Checked<Expr> {
        let player = self.side(player)?;
        if self.board.teams.is_empty() {
            return Ok(player);
        }
        Ok(self.by_player(player, |board, id| board.team(id).first().into()))
    }

    /// The outcome when a player loses.
    pub(super) fn loss(&mut self, player: &ast::Expr, span: Span) -> Checked<Expr> {
        let (player, sides) = (self.side(player)?, self.board.sides().len());
        if sides > 2 && !self.context.dead {
            let problem = Problem::new(
                Code::Misplaced,
                span,
                format!("with {sides} sides, this does not say who wins"),
            );
            return self.fail(problem.help(
                "name the winner instead; to put a player out while the others go on, keep that in a `var … of player` and let them `pass`",
            ));
        }
        Ok(self.by_player(player, |board, id| match (board.sides() - board.team(id)).first() {
            0 => board.loss().into(),
            other => other.into(),
        }))
    }

    /// Who won the round: `nobody` after a draw or a loss.
    pub(super) fn winner(&self) -> Expr {
        let outcome = Expr::Fact(Fact::Winner);
        if self.board.sides().len() > 1 {
            return outcome;
        }
        let first = |board: &Board, outcome| i64::from(board.winners(outcome).first());
        Op::Lookup(self.table(self.board.players.len() + 2, first)).of([outcome])
    }

    pub(super) fn most(&mut self, score: &ast::Expr) -> Checked<Expr> {
        self.says_most |= !self.context.dead;
        match as_name(score) {
            Some(name) if name.text == "seeds" => Ok(self.leader()),
            Some(name)
                if slip(&name.text, "seeds").is_some()
                    && !self.is_known(&name)
                    && self.kind_named(&name.text).is_none() =>
            {
                self.fail(
                    Problem::new(Code::UnknownName, name.span, format!("players have no `{}`", name.text))
                        .suggest(Some("seeds")),
                )
            }
            _ => self
                .of_each(Kind::Player, score, Kind::Number)
                .map(|(player, score)| self.best_by(player, score)),
        }
    }

    /// The side whose stores are worth the most; `nobody` if that is shared.
    pub(super) fn leader(&mut self) -> Expr {
        let player = self.local(false);
        let store = self.by_player(Expr::Local(player), |board, id| board.store(id).into());
        let score = self.worth(&Value::place(store));
        self.best_by(player, score)
    }

    fn best_by(&mut self, mut player: Local, mut score: Expr) -> Expr {
        if !self.board.teams.is_empty() {
            let first = self.local(false);
            (player, score) = (first, Binder::Total.of(player, self.team_of(Expr::Local(first)), score));
        }
        let (sides, best, leaders) = (Expr::Set(self.board.sides()), self.local(false), self.local(true));
        let level =
            Binder::Filter.of(player, sides.clone(), Op::Equal.of([score.clone(), Expr::Local(best)]));
        let alone = Op::Equal.of([Op::Count.of([Expr::Local(leaders)]), Expr::Number(1)]);
        let winner = Op::If.of([alone, Op::First.of([Expr::Local(leaders)]), Expr::NO]);
        Binder::Let.of(best, Binder::Highest.of(player, sides, score), Binder::Let.of(leaders, level, winner))
    }
}
