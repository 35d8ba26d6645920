"""Write training examples: make_examples.py SHARE FEATURE_LIBRARY FOLDER COUNT [--drills]."""

import argparse
import ctypes
from pathlib import Path

import numpy as np
from club import RATE, Sound
from dice import Dice
from studio import SECONDS, Studio, Take, master, sharpness

HOPS_PER_SECOND, STEPS_PER_SECOND = 240, 60
UNSURE = -1
# For each output: the drums that count, and those that may be taken either way.
HIT_ROLES = {"kick": (["kick"], []), "snare": (["snare", "clap"], ["rim"]), "hat": (["hat", "open"], ["shaker"])}


def extract(library: ctypes.CDLL, sound: Sound) -> tuple[np.ndarray, np.ndarray]:
    """Return the analyser's features for hits and for beats."""
    length = len(sound) // RATE + 1
    hits = np.zeros((length * HOPS_PER_SECOND, library.hitFeatureCount()), np.float32)
    beats = np.zeros((length * STEPS_PER_SECOND, library.beatFeatureCount()), np.float32)
    samples = np.ascontiguousarray(sound, np.float32)
    library.extractFeatures(samples.ctypes, ctypes.c_size_t(len(sound)), RATE, hits.ctypes, beats.ctypes)
    return hits[: len(sound) * HOPS_PER_SECOND // RATE], beats[: len(sound) * STEPS_PER_SECOND // RATE]


def hit_targets(sure: list[float], unsure: list[float]) -> np.ndarray:
    """Mark the 30 ms after each hit, so that the network may answer as soon as it is certain."""
    hop_ends = np.arange(1, SECONDS * HOPS_PER_SECOND + 1) / HOPS_PER_SECOND
    targets = np.zeros(len(hop_ends), np.int8)
    for times, begin, end, value in ((sure + unsure, 0, 0.042, UNSURE), (sure, 0.003, 0.03, 1)):
        for time in times:
            targets[slice(*np.searchsorted(hop_ends, (time + begin, time + end)))] = value
    return targets


def all_hit_targets(take: Take, band_gain: float) -> np.ndarray:
    """Return columns for onset, kick, snare and hat. A note is an onset if it stands out of the mix."""

    def times(roles: list[str]) -> list[float]:
        return [time for role in roles for time in take.strokes.get(role, [])]

    mix = take.drums + take.band * band_gain
    clear = [
        time
        for time, attack in take.notes
        if time > 0.03 and attack * band_gain > 0.7 * sharpness(mix[int((time - 0.026) * RATE) :])
    ]
    onsets = hit_targets(times(list(take.strokes)) + clear, [time for time, _ in take.notes])
    return np.stack([onsets, *(hit_targets(times(sure), times(unsure)) for sure, unsure in HIT_ROLES.values())], 1)


def main() -> None:
    """Record COUNT takes and master each in two ways."""
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("share", "library", "folder"):
        parser.add_argument(name, type=Path)
    parser.add_argument("count", type=int)
    parser.add_argument("--drills", action="store_true", help="for the hit network only")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    studio, library = Studio(args.share, args.drills), ctypes.CDLL(str(args.library.resolve()))
    step_ends = np.arange(1, SECONDS * STEPS_PER_SECOND + 1) / STEPS_PER_SECOND
    for seed in range(args.count):
        if (args.folder / f"{seed:05}_1.npz").exists():
            continue
        dice = Dice(seed + 1_000_000 * args.drills)
        take = studio.record(dice)
        for version, band_gain in enumerate((dice.ratio(0.35, 1), dice.ratio(0.8, 2))):
            hit_features, beat_features = extract(library, master(dice, take, band_gain))
            np.savez(
                args.folder / f"{seed:05}_{version}.npz",
                hits_features=hit_features.astype(np.float16),
                hits_targets=all_hit_targets(take, band_gain),
                beats_features=beat_features.astype(np.float16),
                beats_targets=np.interp(step_ends, take.beat_times, np.arange(len(take.beat_times))).astype("f4"),
            )


if __name__ == "__main__":
    main()
