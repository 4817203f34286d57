//! Tracks that cross themselves. For the engine a track meets no place twice, so each later pass through a
//! hole is a place of its own, a *crossing*. No rule ever sees one: it is turned into its hole.

use super::value::balanced;
use super::{Checked, Checker};
use crate::language::model::{
    Binder, Board, Do, Expr, Fact, Holder, Id, Kind, Lasting, Op, Set, Site, Statement, Target, Transfer,
};
use crate::language::text::{Code, Problem, Span};

const HERE: Expr = Expr::Fact(Fact::Here);

impl Checker<'_> {
    /// A circuit with a crossing for each place that comes again.
    pub(super) fn uncrossed(&mut self, circuit: &[Id], span: Span) -> Checked<Vec<Id>> {
        let mut passes = Vec::new();
        for &place in circuit {
            let mut known = self.board.everywhere().iter();
            let pass = match known.find(|pass| self.board.real(*pass) == place && !passes.contains(pass)) {
                Some(pass) => pass,
                None if self.board.places.len() == Set::CAPACITY => {
                    let message = format!(
                        "this goes past the limit of {} places, with each crossing as one",
                        Set::CAPACITY - 1
                    );
                    return self.fail(Problem::new(Code::Limit, span, message).help("use a shorter track"));
                }
                None => self.board.add(&self.board.place_name(place), Site::Crossing(place), 0),
            };
            passes.push(pass);
        }
        Ok(passes)
    }

    /// Once the tracks are laid.
    pub(super) fn declare_spot(&mut self) {
        if !self.board.crossings().is_empty() {
            self.spot = Some(self.own_variable(
                "spot on the track",
                Kind::Place,
                Holder::Game,
                Lasting::Turn,
                Expr::NO,
            ));
        }
    }

    fn reals(&self) -> Op {
        Op::Lookup(self.table(self.board.places.len(), |board, id| board.real(id).into()))
    }

    /// The place that a spot on a track is in.
    pub(super) fn real(&self, spot: Expr) -> Expr {
        if self.spot.is_some() { self.reals().of([spot]) } else { spot }
    }

    pub(super) fn real_set(&mut self, spots: Expr) -> Expr {
        if self.spot.is_none() {
            return spots;
        }
        let spot = self.local(false);
        Binder::Union.of(spot, spots, Op::Single.of([self.real(Expr::Local(spot))]))
    }

    /// Every spot that is in one of these places.
    pub(super) fn spots_in(&mut self, places: Expr) -> Expr {
        if self.spot.is_none() {
            return places;
        }
        let (local, crossings) = (self.local(true), self.board.crossings());
        let also = crossings.iter().map(|crossing| {
            let has = Op::Has.of([Expr::Local(local), Expr::id(self.board.real(crossing))]);
            Op::If.of([has, Expr::Set(Set::of(crossing)), Expr::EMPTY])
        });
        let real = Op::Minus.of([Expr::Local(local), Expr::Set(crossings)]);
        Binder::Let.of(local, places, balanced(&Op::Union, also.chain([real]).collect(), Expr::EMPTY))
    }

    /// The pass of a player's track through a place: the one nearest to where the sowing is, or else the first.
    pub(super) fn spot_in(&mut self, place: Expr, player: &Expr) -> Expr {
        let Some(index) = self.spot else { return place };
        if let Expr::Apply(op, spot) = &place
            && *op == self.reals()
        {
            return spot[0].clone();
        }
        let (local, board) = (self.local(false), &self.board);
        let mut spot = Expr::Local(local);
        for crossed in board.crossings().iter().map(|crossing| board.real(crossing)).collect::<Set>().iter() {
            let nearest = |whose: Id| {
                Op::Lookup(
                    self.table(board.places.len(), |board, from| nearest(board, whose, from, crossed).into()),
                )
            };
            let by_player = board.everyone().iter().fold(Expr::id(crossed), |others, whose| {
                let own = nearest(whose).of([Op::Variable { index, is_set: false }.of([])]);
                Op::If.of([Op::Equal.of([player.clone(), Expr::id(whose)]), own, others])
            });
            spot = Op::If.of([Op::Equal.of([Expr::Local(local), Expr::id(crossed)]), by_player, spot]);
        }
        let [spot, _] = self.shared(spot);
        Binder::Let.of(local, place, spot)
    }

    /// Notes where on its track the sowing is.
    pub(super) fn keep_spot(&self, spot: Expr) -> Option<Statement> {
        Some(Do::Assign(Target::Variable(self.spot?, None), spot).at(Span::default()))
    }

    /// After a seed has fallen: puts it, and `here`, in the real place.
    pub(super) fn leave_crossing(&self) -> Vec<Statement> {
        let leave = |crossing: Id| {
            let place = Expr::id(self.board.real(crossing));
            let seeds =
                Transfer { from: Some(Expr::id(crossing)), to: Some(place.clone()), ..Transfer::default() };
            let body = [Do::Transfer(seeds), Do::Assign(Target::Fact(Fact::Here), place)];
            Do::If(
                Op::Equal.of([HERE, Expr::id(crossing)]),
                body.map(|action| action.at(Span::default())).into(),
                Vec::new(),
            )
        };
        let leaving = self.board.crossings().iter().map(|crossing| leave(crossing).at(Span::default()));
        self.keep_spot(HERE).into_iter().chain(leaving).collect()
    }

    /// Before a seed falls: puts `here` back on the pass that the sowing follows.
    pub(super) fn enter_crossing(&mut self) -> Option<Statement> {
        self.spot?;
        let back = Do::Assign(Target::Fact(Fact::Here), self.spot_in(HERE, &Expr::Fact(Fact::Mover)));
        let sows_on = Op::Less.of([Expr::NO, Expr::Fact(Fact::Hand)]);
        Some(Do::If(sows_on, vec![back.at(Span::default())], Vec::new()).at(Span::default()))
    }
}

fn nearest(board: &Board, player: Id, from: Id, place: Id) -> Id {
    let track = board.track(player.into(), 1).map_or(&[][..], |track| &track.places);
    let Some(start) = track.iter().position(|&spot| spot == from) else { return place };
    let passes = track.iter().enumerate().filter(|&(_, &spot)| board.real(spot) == place);
    let distance = |index: usize| index.abs_diff(start).min(track.len() - index.abs_diff(start));
    passes.min_by_key(|&(index, &spot)| (distance(index), spot)).map_or(place, |(_, &spot)| spot)
}
