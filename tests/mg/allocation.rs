//! A move allocates nothing, in native code or in the interpreter.

use mg::{Random, Settings};
use rayon::prelude::*;

use crate::support::shipped;

#[test]
fn a_state_that_has_played_some_games_plays_them_again_without_allocating() {
    shipped().par_iter().for_each(|(id, description)| {
        for interpreted in [false, true] {
            let game = description.game(&Settings::default().interpreted(interpreted)).unwrap();
            game.compile();
            let (mut state, mut moves) = (game.start().unwrap().game_state(), 0);
            let mut play = || {
                let mut random = Random::new(0);
                for seed in 0..3 {
                    state.save();
                    for _ in 0..20 {
                        state.draw(&mut random).inspect(|&action| state.play(action).unwrap());
                    }
                    moves += state.play_out(seed, 2_000).unwrap().moves + 1;
                    state.pop();
                }
            };
            // The stack and the history find their room the first time.
            let [first, again] = [(); 2].map(|()| allocation_counter::measure(&mut play).count_total);
            assert!(first > 0 && moves > 0 && again == 0, "{id}: {again} allocations");
        }
    });
}
