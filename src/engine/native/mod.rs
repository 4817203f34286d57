//! The native back end: machine code made by Cranelift, with the lanes in vectors.
//!
//! The code checks no index. It is safe because the checker has typed every place and player, a position
//! is checked as it is read, and only legal options are played. The interpreter checks them all, and
//! the tests run both.

#![allow(unsafe_code)]

mod function;
mod lanes;

use std::sync::Mutex;

use cranelift_codegen::ir::{AbiParam, Signature, types};
use cranelift_codegen::settings::{self, Configurable};
use cranelift_frontend::FunctionBuilderContext;
use cranelift_jit::{JITBuilder, JITModule};
use cranelift_module::{Module, default_libcall_names};

use super::environment::Environment;
use super::ir::Routine;
use super::program::Program;
use super::routines;

/// Past this, compiling would hold up Ctrl-C and the time limits for seconds.
const MAX_INSTRUCTIONS: usize = 60_000;
/// Looking ahead keeps a frame on the stack for each of up to a hundred choices.
const MAX_FRAME_WORDS: usize = 1_024;

/// Takes the environment, the frame to start from, the frame to write, and the option.
type Play = unsafe extern "C" fn(*mut Environment, *const i64, *mut i64, usize) -> i64;

pub struct Native {
    pub entry: Entry,
    /// It owns the code.
    module: Mutex<Option<JITModule>>,
}

/// It may be used only with an environment that holds the program which it was made for.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    play: Play,
    frame_words: usize,
}

impl Entry {
    /// The option must be legal in the frame at `from`.
    #[inline(always)]
    pub fn play(
        self,
        environment: &mut Environment,
        frames: &mut [i64],
        from: usize,
        to: usize,
        option: usize,
    ) -> i64 {
        assert!(from <= to && to + self.frame_words <= frames.len());
        let frames = frames.as_mut_ptr();
        environment.history_address = environment.history.as_mut_ptr().expose_provenance();
        // SAFETY: the environment keeps the program, and so its code and tables, alive. Both frames are in the slice.
        unsafe { (self.play)(environment, frames.add(from), frames.add(to), option) }
    }
}

impl Native {
    /// Or why there can be none.
    pub fn compile(program: &Program) -> Result<Self, String> {
        if program.code.instructions().count() > MAX_INSTRUCTIONS || program.frame_words > MAX_FRAME_WORDS {
            return Err("the game is too large to compile".to_owned());
        }
        #[cfg(target_arch = "x86_64")]
        if !is_x86_feature_detected!("sse4.2") {
            return Err("this processor lacks SSE4.2".to_owned());
        }
        let mut flags = settings::builder();
        let verifies = if cfg!(debug_assertions) { "true" } else { "false" };
        let wanted = [
            ("opt_level", "speed"),
            ("enable_verifier", verifies),
            ("enable_probestack", "true"),
            ("probestack_strategy", "inline"),
        ];
        wanted.into_iter().try_for_each(|(name, value)| flags.set(name, value)).map_err(refusal)?;
        let processor = cranelift_native::builder()
            .map_err(refusal)?
            .finish(settings::Flags::new(flags))
            .map_err(refusal)?;
        let mut module = JITModule::new(JITBuilder::with_isa(processor, default_libcall_names()));
        match define(&mut module, program) {
            Ok(code) => {
                // SAFETY: `define` gave the function this signature.
                let play = unsafe { std::mem::transmute::<*const u8, Play>(code) };
                Ok(Self {
                    entry: Entry { play, frame_words: program.frame_words },
                    module: Mutex::new(Some(module)),
                })
            }
            Err(why) => {
                // SAFETY: none of its code has been handed out.
                unsafe { module.free_memory() };
                Err(why)
            }
        }
    }
}

impl Drop for Native {
    fn drop(&mut self) {
        if let Some(module) = self.module.get_mut().ok().and_then(Option::take) {
            // SAFETY: the program is going, so no state is left that could run it.
            unsafe { module.free_memory() };
        }
    }
}

fn refusal(error: impl std::fmt::Display) -> String {
    format!("native code could not be made: {error}")
}

/// Of a function that takes so many words, and gives one.
fn signature(module: &JITModule, parameters: usize) -> Signature {
    let word = AbiParam::new(types::I64);
    Signature { params: vec![word; parameters], returns: vec![word], ..module.make_signature() }
}

/// Gives the address of `play`.
fn define(module: &mut JITModule, program: &Program) -> Result<*const u8, String> {
    let signatures = [4, 5].map(|parameters| signature(module, parameters));
    let play = module.declare_anonymous_function(&signatures[0]).map_err(refusal)?;
    let look = module.declare_anonymous_function(&signatures[1]).map_err(refusal)?;
    let (mut context, mut scratch) = (module.make_context(), FunctionBuilderContext::new());
    for ((id, function), own) in
        [(play, &program.code.play), (look, &program.code.look)].into_iter().zip(signatures)
    {
        if function.blocks.is_empty() {
            continue;
        }
        context.func.signature = own;
        let callees = function::Callees {
            look: module.declare_func_in_func(look, &mut context.func),
            routine: context.func.import_signature(signature(module, 3)),
        };
        function::write(&mut context.func, &mut scratch, program, function, callees, id == look);
        module.define_function(id, &mut context).map_err(refusal)?;
        module.clear_context(&mut context);
    }
    module.finalize_definitions().map_err(refusal)?;
    Ok(module.get_finalized_function(play))
}

/// The address at which native code calls a routine.
fn address_of(routine: Routine) -> i64 {
    macro_rules! entry {
        ($routine:ident) => {{
            unsafe extern "C" fn call(environment: *mut Environment, frame: *mut i64, argument: i64) -> i64 {
                // SAFETY: native code passes on the environment that it was lent, and the whole of its own frame.
                let (environment, frame) = unsafe {
                    let words = (&*environment).program.frame_words;
                    (&mut *environment, std::slice::from_raw_parts_mut(frame, words))
                };
                routines::run(Routine::$routine, environment, frame, argument);
                environment.history_address = environment.history.as_mut_ptr().expose_provenance();
                0
            }
            call as *const () as i64
        }};
    }
    match routine {
        Routine::MakeRoom => entry!(MakeRoom),
        Routine::Recall => entry!(Recall),
        Routine::Probe => entry!(Probe),
        Routine::Numbers => entry!(Numbers),
        Routine::Step => entry!(Step),
        Routine::Ends => entry!(Ends),
    }
}
