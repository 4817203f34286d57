//! What follows from the rules without playing them. The optimiser, the engine, the solver and the
//! warnings all ask here, and every match on a statement or an operation names each kind.

mod effects;
mod evaluate;
mod places;
mod ranges;
mod results;
mod stores;

pub use effects::Effects;
pub use evaluate::{Constant, Evaluator};
pub use places::{Known, Scope, at_most, placed};
pub use ranges::{Range, is_safe, range, range_from_parts, result_range};
pub use results::results_count_stores;
pub use stores::{StoreUse, stores_only_grow};
