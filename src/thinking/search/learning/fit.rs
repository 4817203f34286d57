//! A least-squares fit.

/// Its normal equations: for each, the coefficients and the total.
pub struct Fit<const N: usize>([([f64; N], f64); N]);

impl<const N: usize> Fit<N> {
    pub fn new() -> Self {
        Self([([0.0; N], 0.0); N])
    }

    pub fn add(&mut self, features: &[f64; N], result: f64) {
        for ((row, total), &a) in self.0.iter_mut().zip(features).filter(|(_, a)| **a != 0.0) {
            row.iter_mut().zip(features).for_each(|(sum, b)| *sum += a * b);
            *total += a * result;
        }
    }

    pub fn solve(mut self) -> [f64; N] {
        // A little pull towards zero keeps the equations solvable, and rare features modest.
        for (index, (row, _)) in self.0.iter_mut().enumerate() {
            row[index] = row[index] * 1.001 + 50.0;
        }
        for index in 0..N {
            let (row, total) = self.0[index];
            let (pivot, pivot_total) = (row.map(|entry| entry / row[index]), total / row[index]);
            for (row, total) in &mut self.0 {
                let factor = row[index];
                row.iter_mut().zip(pivot).for_each(|(entry, pivot)| *entry -= factor * pivot);
                *total -= factor * pivot_total;
            }
            self.0[index] = (pivot, pivot_total);
        }
        self.0.map(|(_, total)| total.clamp(-1.0, 1.0))
    }
}
