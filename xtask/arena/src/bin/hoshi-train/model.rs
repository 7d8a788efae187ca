//! The priors' model in floating point, with its gradient and the Adam optimiser.

use hoshi_engine::training::{FEATURES, HIDDEN, WEIGHT_UNITS};
use rand::RngExt;
use rand::rngs::SmallRng;

type Row = [f32; HIDDEN];

/// The row after the features' rows holds the output weights.
const OUTPUT: usize = FEATURES;
const MAX_WEIGHT: f32 = 127.0 / WEIGHT_UNITS;

/// One position: each move's features, and the share that the teacher gave it.
pub type Sample = Vec<(Vec<u16>, f32)>;

pub struct Model {
    weights: Vec<Row>,
    gradient: Vec<Row>,
    moments: Vec<[(f32, f32); HIDDEN]>,
}

/// How well the model did on one position.
pub struct Metrics {
    pub cross_entropy: f32,
    pub found_best: bool,
}

impl Model {
    pub fn new(rng: &mut SmallRng) -> Model {
        let spread = |row| if row == OUTPUT { 0.4 } else { 0.15 };
        let row = |row| std::array::from_fn(|_| rng.random_range(-spread(row)..spread(row)));
        Model {
            weights: (0..=OUTPUT).map(row).collect(),
            gradient: vec![[0.0; HIDDEN]; OUTPUT + 1],
            moments: vec![[(0.0, 0.0); HIDDEN]; OUTPUT + 1],
        }
    }

    fn hidden(&self, features: &[u16]) -> Row {
        let mut sums = [0.0; HIDDEN];
        for &feature in features {
            sums.iter_mut()
                .zip(&self.weights[usize::from(feature)])
                .for_each(|(sum, weight)| *sum += weight);
        }
        sums.map(|sum: f32| sum.max(0.0))
    }

    /// Scores the model on one position and, if `learns`, adds to the gradient.
    pub fn study(&mut self, sample: &Sample, learns: bool) -> Metrics {
        let output = self.weights[OUTPUT];
        let hidden: Vec<Row> = sample.iter().map(|(features, _)| self.hidden(features)).collect();
        let logits: Vec<f32> =
            hidden.iter().map(|row| row.iter().zip(output).map(|(h, w)| h * w).sum()).collect();
        let top = logits.iter().copied().fold(f32::MIN, f32::max);
        let log_total = top + logits.iter().map(|logit| (logit - top).exp()).sum::<f32>().ln();
        let best_share = sample.iter().map(|&(_, share)| share).fold(0.0, f32::max);

        let mut metrics = Metrics { cross_entropy: 0.0, found_best: false };
        for (((features, share), hidden), logit) in sample.iter().zip(hidden).zip(logits) {
            metrics.cross_entropy += share * (log_total - logit);
            metrics.found_best |= logit == top && *share == best_share;
            let error = (logit - log_total).exp() - share;
            if learns && error.abs() > 1e-4 {
                let slope: Row =
                    std::array::from_fn(|i| if hidden[i] > 0.0 { error * output[i] } else { 0.0 });
                self.add_gradient(OUTPUT, &hidden.map(|value| error * value));
                features.iter().for_each(|&feature| self.add_gradient(feature.into(), &slope));
            }
        }
        metrics
    }

    fn add_gradient(&mut self, row: usize, slope: &Row) {
        self.gradient[row].iter_mut().zip(slope).for_each(|(sum, part)| *sum += part);
    }

    pub fn step(&mut self, rate: f32) {
        let state =
            self.gradient.as_flattened_mut().iter_mut().zip(self.moments.as_flattened_mut());
        for (weight, (gradient, (mean, power))) in
            self.weights.as_flattened_mut().iter_mut().zip(state)
        {
            // The tiny terms keep unused rows clear of subnormal numbers, which are slow.
            *mean = 0.9 * *mean + 0.1 * *gradient + 1e-20;
            *power = 0.99 * *power + 0.01 * *gradient * *gradient + 1e-20;
            let moved = *weight * (1.0 - 0.01 * rate) - rate * *mean / (power.sqrt() + 1e-3);
            *weight = moved.clamp(-MAX_WEIGHT, MAX_WEIGHT);
            *gradient = 0.0;
        }
    }

    /// The weights as the engine embeds them: one signed byte each, row by row.
    pub fn to_bytes(&self) -> Vec<u8> {
        let quantized = |weight: &f32| ((weight * WEIGHT_UNITS).round() as i8).cast_unsigned();
        self.weights.as_flattened().iter().map(quantized).collect()
    }
}
