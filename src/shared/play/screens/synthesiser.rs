//! Sound effects and tunes, synthesised with Web Audio.

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioNode, AudioParam, AudioScheduledSourceNode, OscillatorType};

use crate::shared::play::Cue;

/// A sound that dies away while its pitch slides. Times are in seconds, pitches in hertz.
struct Layer {
    source: Source,
    pitch: (f32, f32),
    volume: f32,
    length: f64,
    /// How long after the cue it starts.
    delay: f64,
}

enum Source {
    Tone,
    /// A brighter tone, for tunes.
    Bugle,
    /// White noise through a low-pass filter, whose cut-off is the pitch.
    Noise,
}

const fn layer(source: Source, pitch: (f32, f32), volume: f32, length: f64) -> Layer {
    Layer {
        source,
        pitch,
        volume,
        length,
        delay: 0.0,
    }
}

const fn note(pitch: f32, delay: f64, length: f64) -> Layer {
    Layer {
        delay,
        ..layer(Source::Bugle, (pitch, pitch), 0.3, length)
    }
}

const fn beat(delay: f64) -> Layer {
    Layer {
        delay,
        // High enough for a phone's speaker.
        ..layer(Source::Bugle, (150.0, 70.0), 0.6, 0.25)
    }
}

const SPLASH: &[Layer] = &[
    layer(Source::Noise, (4000.0, 500.0), 0.2, 0.45),
    layer(Source::Tone, (300.0, 900.0), 0.1, 0.12),
];
const BLAST: &[Layer] = &[
    layer(Source::Noise, (1400.0, 90.0), 0.6, 0.6),
    layer(Source::Tone, (130.0, 40.0), 0.4, 0.4),
];
const SINKING: &[Layer] = &[
    layer(Source::Noise, (1800.0, 60.0), 0.6, 1.3),
    layer(Source::Tone, (330.0, 45.0), 0.3, 1.5),
];

const HEARTBEAT: &[Layer] = &[beat(1.0), beat(1.22), beat(1.9), beat(2.12)];
/// Up the chord of C major.
const FANFARE: &[Layer] = &[
    note(392.0, 0.5, 0.3),
    note(523.3, 0.65, 0.3),
    note(659.3, 0.8, 0.3),
    note(784.0, 0.95, 0.6),
    note(659.3, 1.25, 0.3),
    note(784.0, 1.4, 1.6),
    note(1046.5, 1.4, 1.6),
];
/// Down the scale of C minor.
const LAMENT: &[Layer] = &[
    note(392.0, 0.6, 0.8),
    note(311.1, 1.0, 0.8),
    note(293.7, 1.4, 0.8),
    note(261.6, 1.8, 1.8),
];

thread_local! {
    /// Made on first use, which is after a click: browsers keep an earlier one silent.
    static CONTEXT: Option<AudioContext> = AudioContext::new().ok();
}

/// Where there is no audio, nothing happens.
pub fn sound(cue: Cue) {
    let (effect, tune): (_, &[Layer]) = match cue {
        Cue::Splash => (SPLASH, &[]),
        Cue::Blast => (BLAST, &[]),
        Cue::Sinking => (SINKING, &[]),
        Cue::LastShip => (SINKING, HEARTBEAT),
        Cue::Victory => (BLAST, FANFARE),
        Cue::Defeat => (SINKING, LAMENT),
    };
    CONTEXT.with(|context| {
        if let Some(context) = context {
            let _ = context.resume();
            let _ = effect
                .iter()
                .chain(tune)
                .try_for_each(|layer| layer.play(context));
        }
    });
}

impl Layer {
    fn play(&self, context: &AudioContext) -> Result<(), JsValue> {
        let start = context.current_time() + self.delay;
        let slide = |param: AudioParam, (from, to)| {
            param.set_value_at_time(from, start)?;
            param.exponential_ramp_to_value_at_time(to, start + self.length)
        };
        let (source, output): (AudioScheduledSourceNode, AudioNode) = match self.source {
            Source::Tone | Source::Bugle => {
                let oscillator = context.create_oscillator()?;
                if let Source::Bugle = self.source {
                    oscillator.set_type(OscillatorType::Triangle);
                }
                slide(oscillator.frequency(), self.pitch)?;
                (oscillator.clone().into(), oscillator.into())
            }
            Source::Noise => {
                let (noise, filter) = (noise(context)?, context.create_biquad_filter()?);
                slide(filter.frequency(), self.pitch)?;
                noise.connect_with_audio_node(&filter)?;
                (noise, filter.into())
            }
        };
        let gain = context.create_gain()?;
        slide(gain.gain(), (self.volume, 0.001))?;
        output.connect_with_audio_node(&gain)?;
        gain.connect_with_audio_node(&context.destination())?;
        source.start_with_when(start)?;
        source.stop_with_when(start + self.length)
    }
}

fn noise(context: &AudioContext) -> Result<AudioScheduledSourceNode, JsValue> {
    const SAMPLES: u32 = 8192;
    let sample = |_| js_sys::Math::random() as f32 * 2.0 - 1.0;
    let samples: Vec<f32> = (0..SAMPLES).map(sample).collect();
    let buffer = context.create_buffer(1, SAMPLES, 22_050.0)?;
    buffer.copy_to_channel(&samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.set_loop(true);
    Ok(source.into())
}
