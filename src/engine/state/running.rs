//! Running one action, by native code or by the interpreter.

use super::GameState;
use crate::engine::action::Action;
use crate::engine::environment::Context;
use crate::engine::interpreter::{self, CUT_SHORT, with_room};
use crate::engine::layout::FAULTED;
use crate::engine::program::{Cause, Fault};
use crate::engine::watch::Watch;

/// An action that runs more blocks than this is worth compiling for. Most such are loops without end.
const LONG_ACTION: u64 = 2_000_000;

impl GameState {
    /// Makes the present frame from the one at `from`, which may be itself. The option must be legal there.
    #[inline(always)]
    pub(in crate::engine) fn run(&mut self, from: usize, option: usize) -> Result<(), Fault> {
        let outcome = match self.native {
            Some(entry) => entry.play(&mut self.environment, &mut self.frames, from, self.top, option),
            None => self.interpret(from, option, None),
        };
        if outcome < 0 { Err(self.fault(outcome)) } else { Ok(()) }
    }

    pub(crate) fn play_watched(&mut self, action: Action, watch: &mut Watch) -> Result<(), Fault> {
        self.run_watched(self.legal_option(action)?, Some(watch))
    }

    /// The watch must be new.
    pub(super) fn run_watched(&mut self, option: usize, watch: Option<&mut Watch>) -> Result<(), Fault> {
        let Some(watch) = watch else { return self.run(self.top, option) };
        let outcome = self.interpret(self.top, option, Some(watch));
        let result = if outcome < 0 { Err(self.fault(outcome)) } else { Ok(()) };
        watch.close(self.frame_buf(), self.ended());
        result
    }

    #[inline(never)]
    fn interpret(&mut self, from: usize, option: usize, mut watch: Option<&mut Watch>) -> i64 {
        let (program, context, is_watched) =
            (self.program().clone(), self.environment.context, watch.is_some());
        let outcome = with_room(self.size, |before| {
            before.copy_from_slice(&self.frames[from..][..self.size]);
            let begin = |this: &mut Self| {
                this.frames[this.top..][..this.size].copy_from_slice(before);
                this.environment.context = Context { history: this.environment.context.history, ..context };
            };
            let interpret = |this: &mut Self, watch: Option<&mut Watch>, blocks: u64| {
                begin(this);
                let frame = &mut this.frames[this.top..][..this.size];
                interpreter::play(&program, &mut this.environment, frame, option as i64, watch, blocks)
            };
            let outcome = interpret(self, watch.as_deref_mut(), LONG_ACTION);
            if outcome != CUT_SHORT {
                return outcome;
            }
            program.compile();
            if let Some(native) = program.native() {
                begin(self);
                let outcome =
                    native.entry.play(&mut self.environment, &mut self.frames, self.top, self.top, option);
                // Native code tells no observer, but a fault is all that there is to tell.
                if outcome < 0 || !is_watched {
                    return outcome;
                }
            }
            watch.iter_mut().for_each(|watch| **watch = Watch::default());
            interpret(self, watch, u64::MAX)
        });
        // Watched work does not count, since native code could not have done it.
        if !is_watched {
            program.expect(self.environment.context.steps - context.steps);
            self.native = program.native().map(|native| native.entry);
        }
        outcome
    }

    #[cold]
    fn fault(&mut self, outcome: i64) -> Fault {
        let header = self.header_mut();
        (header.choice, header.options, header.first, header.ending, header.winner) = (0, 0, 0, 0, FAULTED);
        let [wanted, there, ..] = self.environment.context.arguments;
        let (mut cause, span) = self.program().faults[!outcome as usize];
        if let Cause::MissingSeeds { .. } = cause {
            cause = Cause::MissingSeeds { wanted: wanted.min(i32::MAX.into()) as i32, there: there as i16 };
        }
        Fault { cause, span }
    }
}
