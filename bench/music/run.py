#!/usr/bin/env python3
"""Score `orbitone analyze` on labelled clips, as they are and through a club microphone."""

import argparse
import os
import runpy
import subprocess
import tempfile
import zlib
from collections.abc import Iterable
from pathlib import Path
from statistics import fmean, median

import numpy as np
from club import RATE, Club, Sound
from scipy.io import wavfile

HIT_KINDS = ("onsets", "kick", "snare", "hat")
MATCH_SECONDS = 0.05
OLD_SONG_SECONDS, FOLLOW_SECONDS = 12, 8
Figures = dict[str, dict[str, float]]  # by measure, then by clip


def song_of(clip: str) -> str:
    """Name the song, which its excerpts and its drums-only version share."""
    source, title = clip.split("_")[:2]
    return f"{source.removesuffix('solo')}_{title}"


def split(clips: Iterable[str]) -> dict[str, set[str]]:
    """Deal the songs alternately, in name order, to the tuning part and the held-out part."""
    names = set(clips)
    tuning_songs = sorted({song_of(name) for name in names})[::2]
    tuning = {name for name in names if song_of(name) in tuning_songs}
    return {"tuning": tuning, "held out": names - tuning, "all": names}


def decode(clip: Path) -> Sound:
    """Read a clip as mono at the club's rate."""
    command = ["ffmpeg", "-v", "error", "-i", str(clip), "-ac", "1", "-ar", str(RATE), "-f", "f32le", "-"]
    return np.frombuffer(subprocess.run(command, capture_output=True, check=True).stdout, np.float32)


def analyze(orbitone: Path, sounds: dict[str, Sound], folder: Path) -> float:
    """Analyse the sounds into the folder, and return the share of a core that it took."""
    folder.mkdir()
    for name, sound in sounds.items():
        wavfile.write(folder / f"{name}.wav", RATE, sound)
    before = os.times()
    subprocess.run([orbitone.resolve(), "analyze", *folder.glob("*.wav"), "--out", folder], check=True)
    after = os.times()
    seconds = after.children_user + after.children_system - before.children_user - before.children_system
    return seconds * RATE / sum(len(sound) for sound in sounds.values())


def after_another_song(sounds: dict[str, Sound]) -> dict[str, Sound]:
    """Put the end of the clip five places earlier in front of each, as a DJ's hard cut would."""
    endings = [sound[-OLD_SONG_SECONDS * RATE :] for sound in sounds.values()]
    return {name: np.concatenate([endings[i - 5], sound]) for i, (name, sound) in enumerate(sounds.items())}


def beats_from(path: Path, start: float) -> list[float]:
    """Return the beats from FOLLOW_SECONDS after `start`, timed from `start`."""
    times = np.loadtxt(path, usecols=0, ndmin=1) - start
    return list(times[times >= FOLLOW_SECONDS])


def delays_ms(references: Path, estimates: Path, kind: str, names: set[str]) -> list[float]:
    """Return how late the nearest report is, for each labelled hit that was found."""
    delays = []
    for path in references.glob(f"*.{kind}"):
        reported = [float(line) for line in (estimates / path.name).read_text().split()]
        if path.stem in names and reported:
            nearest = [min((time - label for time in reported), key=abs) for label in np.loadtxt(path, usecols=0)]
            delays += [1000 * delay for delay in nearest if abs(delay) <= MATCH_SECONDS]
    return delays


def print_row(title: str, values: Iterable[float], digits: int = 3) -> None:
    """Print one line of the table."""
    print(f"{title:<24}" + "".join(f"{value:>10.{digits}f}" for value in values))


def print_scores(prefix: str, figures: Figures, parts: dict[str, set[str]]) -> None:
    """Print each measure's mean over each part."""
    for measure, clips in figures.items():
        print_row(prefix + measure, (fmean(clips[name] for name in part & clips.keys()) for part in parts.values()))


def main() -> None:
    """Print scores, delays and cost."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clips", type=Path, help="folder of NAME.ogg, their labels, and score.py")
    parser.add_argument("--orbitone", type=Path, default=Path("build/orbitone"))
    args = parser.parse_args()
    sounds = {clip.stem: decode(clip) for clip in sorted(args.clips.glob("*.ogg"))}
    if not sounds or not (args.clips / "score.py").is_file():
        parser.error(f"{args.clips} needs .ogg clips and score.py")
    scorer = runpy.run_path(str(args.clips / "score.py"))
    score = scorer["score"]
    with_beats = {name: sound for name, sound in sounds.items() if (args.clips / f"{name}.beats").is_file()}
    in_club = {
        name: Club().record(np.random.default_rng(zlib.crc32(name.encode())), sound) for name, sound in sounds.items()
    }
    parts = split(sounds)

    with tempfile.TemporaryDirectory() as scratch:
        clean, club, cut = (Path(scratch, name) for name in ("clean", "club", "cut"))
        cost = analyze(args.orbitone, sounds, clean)
        analyze(args.orbitone, in_club, club)
        analyze(args.orbitone, after_another_song(with_beats), cut)
        followed = {
            name: scorer["f_measure"](
                beats_from(args.clips / f"{name}.beats", 0),
                beats_from(cut / f"{name}.beats", OLD_SONG_SECONDS),
                scorer["WINDOW_S"]["beats"],
            )
            for name in with_beats
        }
        print(" " * 24 + "".join(f"{part:>10}" for part in parts))
        print_scores("", score(args.clips, clean), parts)
        print_scores("club ", score(args.clips, club), parts)
        print_scores("", {"beats after a cut": followed}, parts)
        for title, kinds in {**{kind: [kind] for kind in HIT_KINDS}, "all hits": HIT_KINDS}.items():
            delays = ([d for kind in kinds for d in delays_ms(args.clips, clean, kind, part)] for part in parts.values())
            print_row(f"delay ms, {title}", map(median, delays), 1)
    print(f"cost: {cost:.2%} of a core, with reading and writing the files")


if __name__ == "__main__":
    main()
