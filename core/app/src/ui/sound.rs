//! The app's sounds, made from sine waves that die away.

use std::f32::consts::TAU;

use crate::api::SoundCue;

const RATE: u32 = 44_100;
const SECONDS: f32 = 0.32;

/// A way in which a thing rings: its frequency in hertz, its loudness, and its decay in seconds.
type Mode = (f32, f32, f32);

/// The short, bright ring of the stone above the longer, hollow ring of the board.
const STONE_ON_WOOD: &[Mode] = &[
    (196.0, 0.12, 0.030),
    (431.0, 0.20, 0.020),
    (873.0, 0.20, 0.013),
    (1490.0, 0.24, 0.009),
    (2310.0, 0.26, 0.006),
    (3670.0, 0.18, 0.004),
    (5830.0, 0.10, 0.002),
];
const STONE_ON_STONE: &[Mode] = &[(2870.0, 0.4, 0.007), (4410.0, 0.4, 0.005), (6950.0, 0.2, 0.003)];
const LOW_CHIME: &[Mode] = &[(523.3, 0.8, 0.040), (1569.0, 0.1, 0.015)];
const HIGH_CHIME: &[Mode] = &[(659.3, 0.8, 0.040), (1977.0, 0.1, 0.015)];
const WOOD_BLOCK: &[Mode] = &[(1046.5, 0.8, 0.018), (2637.0, 0.15, 0.006)];
const BELL: &[Mode] = &[(880.0, 0.7, 0.026), (1760.0, 0.2, 0.020)];

impl SoundCue {
    /// The sound as a WAV file: one channel of 16 bits.
    pub fn wave(self) -> Vec<u8> {
        let length = (SECONDS * RATE as f32) as u32;
        let mut file = header(2 * length);
        for index in 0..length {
            let level = self.level(index as f32 / RATE as f32);
            file.extend(((level * f32::from(i16::MAX)) as i16).to_le_bytes());
        }
        file
    }

    fn level(self, time: f32) -> f32 {
        let strike = |at: f32, force: f32, modes: &[Mode]| {
            let age = (time - at).max(0.0);
            let ring = |&(pitch, gain, decay): &Mode| {
                gain * (TAU * pitch * age).sin() * (-age / decay).exp()
            };
            force * modes.iter().map(ring).sum::<f32>()
        };
        match self {
            SoundCue::Stone => strike(0.0, 0.9, STONE_ON_WOOD),
            SoundCue::Capture => {
                let rattle = [(0.12, 0.35), (0.175, 0.25), (0.21, 0.15)];
                let rattle = rattle.map(|(at, force)| strike(at, force, STONE_ON_STONE));
                strike(0.0, 0.9, STONE_ON_WOOD) + rattle.iter().sum::<f32>()
            }
            SoundCue::Pass => strike(0.0, 0.35, HIGH_CHIME) + strike(0.09, 0.35, LOW_CHIME),
            SoundCue::Tick => strike(0.0, 0.5, WOOD_BLOCK),
            SoundCue::Alarm => [0.0, 0.075, 0.15].map(|at| strike(at, 0.8, BELL)).iter().sum(),
        }
    }
}

fn header(data_bytes: u32) -> Vec<u8> {
    let (pcm, channels, frame_bytes, bits) = (1u16, 1u16, 2u16, 16u16);
    [
        &b"RIFF"[..],
        &(36 + data_bytes).to_le_bytes(),
        b"WAVEfmt ",
        &16u32.to_le_bytes(),
        &pcm.to_le_bytes(),
        &channels.to_le_bytes(),
        &RATE.to_le_bytes(),
        &(RATE * u32::from(frame_bytes)).to_le_bytes(),
        &frame_bytes.to_le_bytes(),
        &bits.to_le_bytes(),
        b"data",
        &data_bytes.to_le_bytes(),
    ]
    .concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sound_is_audible_unclipped_and_ends_in_silence() {
        use SoundCue::*;
        for cue in [Stone, Capture, Pass, Tick, Alarm] {
            let file = cue.wave();
            assert_eq!(file[4..8], (file.len() as u32 - 8).to_le_bytes());
            let level = |pair: &[u8]| i16::from_le_bytes([pair[0], pair[1]]).unsigned_abs();
            let levels: Vec<u16> = file[44..].chunks(2).map(level).collect();
            let peak = *levels.iter().max().unwrap();
            assert!((8_000..32_000).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(levels[levels.len() - 100..].iter().all(|&level| level < 100), "{cue:?}");
        }
    }
}
