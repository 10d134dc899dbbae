//! Sound effects, synthesised with Web Audio.

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioNode, AudioParam, AudioScheduledSourceNode};

use crate::rules::Announcement;

/// A sound that dies away while its pitch slides. Times are in seconds, pitches in hertz.
struct Layer {
    source: Source,
    pitch: (f32, f32),
    volume: f32,
    length: f64,
}

enum Source {
    Tone,
    /// White noise through a low-pass filter, whose cut-off is the pitch.
    Noise,
}

const fn layer(source: Source, pitch: (f32, f32), volume: f32, length: f64) -> Layer {
    Layer {
        source,
        pitch,
        volume,
        length,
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

thread_local! {
    /// Made on first use, which is after a click: browsers keep an earlier one silent.
    static CONTEXT: Option<AudioContext> = AudioContext::new().ok();
}

/// Where there is no audio, nothing happens.
pub fn play(announcement: Announcement) {
    let layers = match announcement {
        Announcement::Miss => SPLASH,
        Announcement::Hit(_) => BLAST,
        Announcement::Sunk(_) => SINKING,
    };
    CONTEXT.with(|context| {
        if let Some(context) = context {
            let _ = context.resume();
            let _ = layers.iter().try_for_each(|layer| layer.play(context));
        }
    });
}

impl Layer {
    fn play(&self, context: &AudioContext) -> Result<(), JsValue> {
        let start = context.current_time();
        let slide = |param: AudioParam, (from, to)| {
            param.set_value_at_time(from, start)?;
            param.exponential_ramp_to_value_at_time(to, start + self.length)
        };
        let (source, output): (AudioScheduledSourceNode, AudioNode) = match self.source {
            Source::Tone => {
                let oscillator = context.create_oscillator()?;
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
        source.start()?;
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
