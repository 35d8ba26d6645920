"""Pitched sounds: General MIDI sound fonts, a synthesiser and a speaking voice."""

import ctypes
import functools
import io
import subprocess
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile
from club import RATE, Sound, filtered, noise
from dice import Dice

NOTE_SECONDS = 2.0
Instrument = Callable[[int], Sound]  # from a MIDI key


def seconds(length: float) -> Sound:
    """Return the time of each sample."""
    return np.arange(int(length * RATE), dtype=np.float32) / RATE


def repitch(sound: Sound, speed: float) -> Sound:
    """Play the sound faster or slower."""
    positions = np.arange(0, len(sound) - 1, speed)
    return np.interp(positions, np.arange(len(sound)), sound).astype(np.float32)


def trimmed(sound: Sound) -> Sound:
    """Cut the silence from both ends and bring the peak to 1."""
    size = np.abs(sound)
    if size.max() < 1e-5:
        return sound[:0]
    start = max(int(np.argmax(size > 0.04 * size.max())) - 16, 0)
    return sound[start : np.flatnonzero(size > 0.001 * size.max())[-1]] / size.max()


class SoundFont:
    """Single notes from a sound font, played by FluidSynth."""

    def __init__(self, path: Path) -> None:
        self.library = ctypes.CDLL("libfluidsynth.so.3")
        self.library.new_fluid_settings.restype = self.library.new_fluid_synth.restype = ctypes.c_void_p
        settings = ctypes.c_void_p(self.library.new_fluid_settings())
        for effect in (b"synth.reverb.active", b"synth.chorus.active", b"synth.lock-memory"):
            self.library.fluid_settings_setint(settings, effect, 0)
        self.synth = ctypes.c_void_p(self.library.new_fluid_synth(settings))
        self.font = self.library.fluid_synth_sfload(self.synth, bytes(path), 1)
        if self.font < 0:
            raise FileNotFoundError(path)

    def note(self, bank: int, program: int, key: int, velocity: int) -> Sound:
        """Return the note, held for NOTE_SECONDS."""
        self.library.fluid_synth_all_sounds_off(self.synth, 0)
        self._play(256)
        self.library.fluid_synth_program_select(self.synth, 0, self.font, bank, program)
        self.library.fluid_synth_noteon(self.synth, 0, key, velocity)
        return self._play(int(NOTE_SECONDS * RATE) // 64 * 64)[64:]

    def _play(self, count: int) -> Sound:
        left, right = np.zeros((2, count), np.float32)
        self.library.fluid_synth_write_float(self.synth, count, left.ctypes, 0, 1, right.ctypes, 0, 1)
        return left + right


def sampled(dice: Dice, fonts: list[SoundFont], program: int) -> Instrument:
    """Return a General MIDI program from one of the fonts."""
    font, velocity = dice.pick(*fonts), dice.randint(70, 125)
    return functools.cache(lambda key: font.note(0, program, min(max(key, 21), 105), velocity))


def synthesiser(dice: Dice, kind: str) -> Instrument:
    """Return a random patch for a "bass", "pad" or "lead" part."""
    shape = dice.pick("saw", "saw", "pulse", "fm", "sine")
    detunes = [1.0] + [dice.ratio(0.988, 1.012) for _ in range(dice.pick(0, 0, 1, 2))]
    time = seconds(NOTE_SECONDS)
    attack = dice.ratio(0.02, 0.4) if kind == "pad" else dice.ratio(0.001, 0.015)
    sustain = 1 if kind == "pad" else dice.pick(0, 0.3, 0.7, 1)
    envelope = np.minimum(time / attack, 1) * (sustain + (1 - sustain) * np.exp(-time / dice.ratio(0.08, 0.8)))
    opening = np.exp(-time / dice.ratio(0.03, 0.6))
    dull_hz = dice.ratio(100, 1200) if kind == "bass" else dice.ratio(500, 9000)
    bright_hz = min(dull_hz * dice.ratio(1, 14), 18000)
    width, depth, overtone = dice.uniform(0.15, 0.5), dice.ratio(0.5, 5), dice.pick(1, 2, 3)
    vibrato = dice.pick(0, 0, 0.012 * (kind != "bass")) * np.sin(2 * np.pi * 5.5 * time) / (2 * np.pi * 5.5)
    breath = dice.pick(0, 0, 0, 0.1) * noise(dice.rng, len(time))

    def wave(cycles: Sound) -> Sound:
        phase = cycles - np.floor(cycles)
        if shape == "saw":
            return 2 * phase - 1
        if shape == "pulse":
            return 2 * ((phase < width).astype(np.float32) - width)
        return np.sin(2 * np.pi * phase + (shape == "fm") * depth * opening * np.sin(2 * np.pi * overtone * phase))

    @functools.cache
    def play(key: int) -> Sound:
        hz = 440 * 2 ** ((key - 69) / 12)
        raw = breath + sum(wave((time + vibrato) * (hz * detune)) for detune in detunes)
        dull = filtered(raw, "lowpass", min(max(dull_hz, hz), 18000))
        return (dull + (filtered(raw, "lowpass", bright_hz) - dull) * opening) * envelope

    return play


def record_voices(dice: Dice, count: int) -> list[list[Sound]]:
    """Have eSpeak say made-up words, fast as in rap or drawn out as in song: one list a voice."""
    starts = "b ch d f g h j k l m n p r s sh st t th v w y z sp tr".split()
    vowels = "a ee i o oo ay igh ow u".split()
    ends = ["", "", "", "n", "s", "t", "ck", "m", "ts", "ng", "sh", "ty", "ver"]
    voices = []
    for _ in range(count):
        name = "en-us+" + dice.pick("m1", "m2", "m3", "m4", "m7", "f1", "f2", "f3", "f4", "f5")
        options = ["-v", name, "-p", str(dice.randint(20, 99)), "-s", str(dice.pick(80, 80, 120, 190))]
        words = []
        for _ in range(14):
            word = dice.choice(starts) + dice.choice(vowels) + dice.choice(ends)
            spoken = subprocess.run(["espeak-ng", *options, "--stdout", word], capture_output=True, check=True)
            sound, rate = soundfile.read(io.BytesIO(spoken.stdout), dtype="float32")
            words.append(trimmed(repitch(sound, rate / RATE)))
        voices.append(words)
    return voices


def singer(dice: Dice, voices: list[list[Sound]]) -> Instrument:
    """Return a voice that takes a new word for each note."""
    sibilance, speed = dice.ratio(0.5, 6), dice.ratio(0.9, 1.4)
    words = [word + sibilance * filtered(word, "highpass", 4000) for word in dice.choice(voices)]
    return lambda key: repitch(dice.choice(words), speed * 2 ** ((key % 12 - 6) / 18))
