"""A simulated microphone in a club: reverb, crowd noise, weak bass and clipping."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44100
Sound = NDArray[np.float32]


def rms(sound: Sound) -> float:
    """Return the root mean square, never quite zero."""
    return float(np.sqrt(np.dot(sound, sound) / max(len(sound), 1))) + 1e-9


def at_level(sound: Sound, db: float) -> Sound:
    """Scale the sound to an RMS level in dBFS."""
    return sound * np.float32(10 ** (db / 20) / rms(sound))


def filtered(sound: Sound, kind: str, hz: float | tuple[float, float], order: int = 2) -> Sound:
    """Apply a causal Butterworth filter."""
    sections = signal.butter(order, hz, kind, fs=RATE, output="sos")
    return signal.sosfilt(sections, sound + np.float32(1e-12)).astype(np.float32)


def noise(rng: np.random.Generator, count: int) -> Sound:
    """Return white noise of unit power."""
    return rng.standard_normal(count, dtype=np.float32)


def reverberate(rng: np.random.Generator, sound: Sound, seconds: float, wet_db: float) -> Sound:
    """Add a room whose sound falls 60 dB in `seconds`, the treble twice as fast."""
    time = np.arange(int(seconds * 0.8 * RATE), dtype=np.float32) / RATE
    white = noise(rng, len(time))
    dull = filtered(white, "lowpass", 3000, 1)
    response = dull * 1000 ** (-time / seconds) + (white - dull) * 1000 ** (-2 * time / seconds)
    response[: int(rng.uniform(0.006, 0.025) * RATE)] = 0
    wet = signal.oaconvolve(sound, response)[: len(sound)]
    return sound + at_level(wet, wet_db) * rms(sound)


def crowd(rng: np.random.Generator, count: int) -> Sound:
    """Return a murmur: bands of noise across the range of speech that swell at its pace."""
    murmur = np.zeros(count, np.float32)
    for low in (150, 350, 800, 1800):
        swells = np.exp(0.45 * noise(rng, count * 6 // RATE + 2))
        envelope = np.interp(np.arange(count) * (6 / RATE), np.arange(len(swells)), swells)
        murmur += filtered(noise(rng, count), "bandpass", (low, 2.3 * low), 1) * envelope * low**-0.7
    return murmur


@dataclass(frozen=True)
class Club:
    """The room and the microphone. Levels are against the music's RMS."""

    reverb_seconds: float = 1.2
    reverb_db: float = -3
    crowd_db: float = -10
    bass_cut_hz: float = 150
    clip_db: float = 6

    def record(self, rng: np.random.Generator, music: Sound) -> Sound:
        """Return what the microphone hears."""
        room = reverberate(rng, music, self.reverb_seconds, self.reverb_db)
        heard = filtered(room, "highpass", self.bass_cut_hz)
        heard = at_level(heard, 0) + at_level(crowd(rng, len(music)), self.crowd_db)
        return np.clip(at_level(heard, -self.clip_db), -1, 1) * np.float32(0.9)
