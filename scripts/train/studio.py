"""Plays a score, mixes and masters it, and notes when everything was struck."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from club import RATE, Club, Sound, at_level, filtered, noise, reverberate, rms
from compose import DRILLS, STYLES, Note, Part, Score, make_up, read_midi
from dice import Dice
from drums import GENERAL_MIDI, choose_drum, load_drums
from instruments import Instrument, SoundFont, record_voices, sampled, seconds, singer, synthesiser
from scipy import ndimage, signal

SECONDS = 14
COUNT = SECONDS * RATE
FONTS = ("sf2/FluidR3_GM.sf2", "sf2/TimGM6mb.sf2", "sf3/MuseScore_General_Lite.sf3")
SONG_FOLDERS = ("games/openttd/baseset/openmsx", "games/simutrans/music", "planetblupi/music")
# Level ranges in dB: of a drum's attack, and of a pitched part's RMS.
# fmt: off
LEVELS = {
    "kick": (-3, 4), "snare": (-9, 1), "clap": (-12, -2), "rim": (-16, -6), "tom": (-9, -1), "hat": (-26, -10),
    "open": (-24, -10), "ride": (-26, -13), "crash": (-19, -8), "shaker": (-28, -14), "percussion": (-21, -8),
    "bass": (-16, -5), "pad": (-24, -11), "chords": (-22, -10), "guitar": (-18, -7), "lead": (-22, -10),
    "voice": (-16, -6),
}
PROGRAMS = {
    "bass": range(32, 40), "pad": [*range(16, 21), *range(48, 55), *range(88, 96)], "guitar": range(24, 31),
    "chords": [0, 1, 2, 4, 5, 7, 11, 16, 17, 25, 26, 27, 28, 45, 48, 55, 61, 62, 81, 90], "lead": range(112),
}
# fmt: on


@dataclass
class Take:
    """Stems and their ground truth. Times are in seconds."""

    drums: Sound
    band: Sound
    strokes: dict[str, list[float]]
    notes: list[tuple[float, float]]  # when, and how sharp the attack is
    beat_times: np.ndarray  # of every whole beat, from a downbeat before the start


def sharpness(sound: Sound) -> float:
    """Return the level of the first 25 ms, with the treble emphasised."""
    start = sound[: RATE // 40]
    return rms(start[1:] - 0.9 * start[:-1])


def add(track: Sound, sound: Sound, time: float) -> None:
    """Mix the sound in at a time, which may be before the track starts."""
    start = int(time * RATE)
    first, last = max(start, 0), min(start + len(sound), len(track))
    if last > first:
        track[first:last] += sound[first - start : last - start]


def released(sound: Sound, length: float, release: float) -> Sound:
    """End the sound after `length` seconds, with a fade."""
    fade = np.linspace(1, 0, int(release * RATE), dtype=np.float32) ** 2
    cut = sound[: int(length * RATE) + len(fade)].copy()
    cut[-len(fade) :] *= fade[-len(cut) :]
    return cut


def steady_noise(dice: Dice) -> Sound:
    """Return hiss of some colour, or held tones such as hum."""
    hz = dice.pick(50, 60, dice.ratio(40, 4000))
    tones = sum(np.sin(2 * np.pi * (hz * n * seconds(SECONDS).astype(float))) / n for n in dice.pick([1], [1, 2, 3]))
    hiss = filtered(noise(dice.rng, COUNT), "lowpass", dice.pick(20000, dice.ratio(100, 20000)), 1)
    return at_level(dice.pick(hiss, hiss, tones.astype(np.float32)), dice.uniform(-35, -10))


class Studio:
    """Holds every sound and song found under a /usr/share folder.

    For drills it plays unpredictable patterns on odder drums, with pauses and steady noises.
    """

    def __init__(self, share: Path, drills: bool) -> None:
        self.drills = drills
        self.fonts = [SoundFont(share / "sounds" / name) for name in FONTS]
        self.drums = load_drums(share, self.fonts)
        self.voices = record_voices(Dice(0), 40)
        files = [file for folder in SONG_FOLDERS for file in sorted((share / folder).glob("*.mid"))]
        self.songs = [song for song in map(read_midi, files) if song]

    def record(self, dice: Dice) -> Take:
        """Play SECONDS of a made-up score or of a song."""
        if self.drills:
            score = make_up(dice, DRILLS)
        else:
            score = dice.choice(self.songs) if dice.chance(0.22) else make_up(dice, list(STYLES.values()))
        wander = 0 if score.electronic else dice.pick(0, 0.002, 0.005)
        drift = np.exp(np.cumsum(dice.rng.normal(0, wander, int(score.beats) + 64)))
        beat_times = np.cumsum(60 / (score.bpm * dice.ratio(0.95, 1.05)) * drift / drift.mean())
        beat_times -= dice.uniform(beat_times[0], max(beat_times[int(score.beats)] - SECONDS, beat_times[1]))
        take = Take(np.zeros(COUNT, np.float32), np.zeros(COUNT, np.float32), {}, [], beat_times)
        sloppiness = 0 if score.electronic else dice.uniform(0, 0.009)
        pause = (0.0, 0.0)
        if self.drills and dice.chance(0.3):
            pause = (start := dice.pick(-1, dice.uniform(1, 8)), start + dice.uniform(1.5, 5))
        if self.drills and dice.chance(0.12):
            take.band += steady_noise(dice)
            pause = (-1, dice.uniform(3, 20))
        for part in score.parts:
            starts = np.interp([note.start for note in part.notes], np.arange(len(beat_times)), beat_times)
            starts += dice.rng.normal(0, sloppiness, len(starts))
            timed = [
                note._replace(start=float(start), length=note.length * 60 / score.bpm)
                for note, start in zip(part.notes, starts, strict=True)
                if -1 < start < SECONDS and not pause[0] < start < pause[1]
            ]
            if timed:
                play = self._strike if part.role in GENERAL_MIDI else self._play
                play(dice, score, Part(part.role, sorted(timed), part.program), take)
        if self.drills and not score.electronic and dice.chance(0.6):
            take.drums = reverberate(dice.rng, take.drums, dice.ratio(0.15, 0.7), dice.uniform(-14, -2))
        if score.electronic and dice.chance(0.45):
            duck = 1 - dice.uniform(0.4, 0.95) * np.linspace(1, 0, int(dice.uniform(0.12, 0.35) * RATE)) ** 0.8
            duck[:128] = np.linspace(1, duck[128], 128)
            for time in take.strokes.get("kick", []):
                span = take.band[max(int(time * RATE), 0) :][: len(duck)]
                span *= duck[: len(span)].astype(np.float32)
        return take

    def _strike(self, dice: Dice, score: Score, part: Part, take: Take) -> None:
        keys = {note.key for note in part.notes}
        kit = {key: choose_drum(dice, self.drums, part.role, score.electronic, self.drills) for key in keys}
        gain = 10 ** (dice.uniform(*LEVELS[part.role]) / 20)
        if self.drills and not score.electronic:
            # Overhead microphones hear far less of the kick, and more of the cymbals, than close ones.
            gain *= dice.ratio(0.12, 1) if part.role == "kick" else dice.ratio(0.7, 1.8)
        unevenness, choke = 0 if score.electronic else dice.uniform(0.03, 0.2), dice.ratio(0.12, 0.6)
        for note in part.notes:
            velocity = note.velocity * dice.lognormvariate(0, unevenness)
            layers = kit[note.key]
            sound = layers[min(int(velocity * len(layers) * dice.uniform(0.8, 1.1)), len(layers) - 1)]
            if part.role == "open":
                sound = released(sound, choke, 0.04)
            add(take.drums, sound * (gain * velocity), note.start)
            take.strokes.setdefault(part.role, []).append(note.start)

    def _instrument(self, dice: Dice, score: Score, part: Part) -> Instrument:
        if part.role == "voice":
            return singer(dice, self.voices)
        if part.role != "guitar" and dice.chance(0.7 if score.electronic else 0.1):
            return synthesiser(dice, part.role)
        return sampled(dice, self.fonts, dice.choice(PROGRAMS[part.role]) if part.program is None else part.program)

    def _play(self, dice: Dice, score: Score, part: Part, take: Take) -> None:
        instrument, release = self._instrument(dice, score, part), dice.ratio(0.01, 0.06 if part.role == "bass" else 0.25)
        track = np.zeros(COUNT, np.float32)
        attacks: list[Note] = []
        for note in part.notes:
            sound = released(instrument(note.key), note.length, release) * note.velocity
            add(track, sound, note.start)
            attacks.append(note._replace(velocity=sharpness(sound)))
        sounding = min(sum(note.length + 0.1 for note in part.notes) / SECONDS, 1) ** 0.5
        level = 10 ** (dice.uniform(*LEVELS[part.role]) / 20) * sounding
        take.notes += [(note.start, note.velocity * level / rms(track)) for note in attacks]
        if dice.chance(0.6 if part.role == "guitar" else 0.12):
            track = filtered(np.tanh(at_level(track, dice.uniform(-3, 25))), "lowpass", dice.ratio(3000, 7000))
        if part.role in ("lead", "chords", "voice") and dice.chance(0.2):
            add(track, track * dice.uniform(0.2, 0.5), dice.pick(0.5, 0.75) * 60 / score.bpm)
        take.band += at_level(track, 0) * level


def compress(dice: Dice, mix: Sound) -> Sound:
    """Squeeze the loud moments and round off the peaks."""
    power = np.square(mix).reshape(-1, 100).mean(axis=1)
    pole = np.exp(-100 / (dice.ratio(0.015, 0.15) * RATE))
    level = signal.lfilter([1 - pole], [1, -pole], power) / (power.mean() + 1e-12)
    gain = np.maximum(level, dice.ratio(0.2, 1.5)) ** -dice.uniform(0.1, 0.4)
    squeezed = mix * ndimage.uniform_filter1d(np.repeat(gain.astype(np.float32), 100), 100)
    return np.tanh(at_level(squeezed, dice.uniform(-18, -5)))


def master(dice: Dice, take: Take, band_gain: float) -> Sound:
    """Return one way in which the take might reach the analyser."""
    mix = take.drums + take.band * band_gain
    if dice.chance(0.12):
        sweep = np.linspace(0, 1, COUNT, dtype=np.float32) * dice.pick(1, 2, 4) % 1
        mix += filtered(noise(dice.rng, COUNT), "highpass", dice.ratio(300, 5000)) * sweep**2 * rms(mix) * 0.4
    for hz, most in ((dice.ratio(70, 250), 4), (dice.ratio(1000, 7000), 2.2)):
        mix += (dice.ratio(0.55, most) - 1) * filtered(mix, "lowpass", hz, 1)
    in_club = dice.chance(0.22)
    if not in_club and dice.chance(0.6):
        mix = reverberate(dice.rng, mix, dice.ratio(0.25, 2), dice.uniform(-22, -7))
    if dice.chance(0.7):
        mix = compress(dice, mix)
    if in_club:
        uniform = dice.uniform
        club = Club(uniform(0.5, 2), uniform(-8, 3), uniform(-22, -5), dice.ratio(60, 300), uniform(2, 14))
        mix = club.record(dice.rng, mix)
    mix = at_level(mix, 0) + noise(dice.rng, COUNT) * dice.ratio(1e-4, 0.02)
    if dice.chance(0.3):
        mix = filtered(mix, "lowpass", dice.pick(3700, 7400, 10300, 10300, 10300, 13000), 14)
    return at_level(mix, -20)
