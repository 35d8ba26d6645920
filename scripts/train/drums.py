"""Drum sounds: recorded ones from sample packages, and synthesised ones."""

import re
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import soundfile
from club import RATE, Sound, at_level, filtered, noise
from dice import Dice
from instruments import SoundFont, repitch, seconds, trimmed

# The first match wins. Sounds that match nothing are left out.
ROLE_NAMES = {
    None: r"roll|swish|choke|flink|sample:|^loop|^ambi|^bass_|^guit|^vinyl|^misc|^mehackit|drum \d|dununba",
    "rim": r"stick|rim click|snap",
    "kick": r"kick|bass ?drum|^bd_|drum_bass",
    "clap": r"clap",
    "snare": r"snare|^sn_",
    "open": r"(hh|hat|cymbal).*(op|free)|open.*(hh|hat)|ohh",
    "hat": r"hh|hat|cymbal_(closed|pedal)",
    "tom": r"tom",
    "ride": r"ride(?!.*crash)|cymbal_soft",
    "crash": r"crash|splash|china|cymbal",
    "shaker": r"shaker|maraca|tambourine",
    "percussion": r"conga|bongo|bell|clave|wood|agogo|djembe|tabla|^elec_|glitch_perc|zap|cajon slap",
}
GENERAL_MIDI = {
    "kick": (35, 36),
    "rim": (37,),
    "snare": (38, 40),
    "clap": (39,),
    "tom": (41, 43, 45, 47, 48, 50),
    "hat": (42, 44),
    "open": (46,),
    "crash": (49, 52, 55, 57),
    "ride": (51, 53, 59),
    "shaker": (54, 69, 70, 82),
    "percussion": (56, 60, 61, 62, 63, 64, 65, 66, 67, 68, 75, 76, 77, 80, 81),
}
Layers = list[Sound]  # one drum, softest stroke first


def role_of(name: str) -> str | None:
    """Guess a drum's role from its name."""
    return next((role for role, names in ROLE_NAMES.items() if re.search(names, name.lower())), None)


def read_sample(path: Path) -> Sound:
    """Return up to two seconds of a file in mono, from its attack."""
    sound, rate = soundfile.read(path, frames=96000, dtype="float32", always_2d=True)
    return trimmed(repitch(sound.mean(axis=1), rate / RATE))


def load_drums(share: Path, fonts: list[SoundFont]) -> dict[str, list[Layers]]:
    """Gather every recorded drum, by role."""
    drums: dict[str, list[Layers]] = defaultdict(list)
    for kit in sorted(share.glob("hydrogen/data/drumkits/*/drumkit.xml")):
        for drum in ElementTree.parse(kit).iterfind(".//{*}instrument"):
            files = [kit.parent / name.text for name in drum.iterfind(".//{*}filename") if name.text]
            files = [file for file in files if file.is_file()]
            if files and (role := role_of(drum.findtext("{*}name", ""))):
                drums[role].append([read_sample(file) for file in files[:: 1 + len(files) // 7]])
    for file in sorted(share.glob("sonic-pi/samples/*.flac")):
        if role := role_of(file.stem):
            drums[role].append([read_sample(file)])
    for font in fonts:
        for kit_number in (0, 8, 16, 24, 25, 32):
            for role, keys in GENERAL_MIDI.items():
                for key in keys if kit_number == 0 else keys[:2]:
                    drums[role].append([trimmed(font.note(128, kit_number, key, 110))])
    return {role: [each for each in found if all(len(s) > 300 for s in each)] for role, found in drums.items()}


def swept_tone(start_hz: float, end_hz: float, sweep: float, decay: float) -> Sound:
    """Return a sine that falls in pitch and dies away: the body of most electronic drums."""
    time = seconds(min(6 * decay, 1.5))
    hz = end_hz + (start_hz - end_hz) * np.exp(-time / sweep)
    return np.sin(2 * np.pi * np.cumsum(hz) / RATE) * np.exp(-time / decay)


def burst(dice: Dice, low_hz: float, high_hz: float, decay: float, metallic: bool = False) -> Sound:
    """Return a band of noise, or of clashing square waves, that dies away."""
    time = seconds(min(7 * decay, 1.5))
    source = noise(dice.rng, len(time))
    if metallic:
        source = 0.3 * source + sum(np.sign(np.sin(2 * np.pi * dice.ratio(200, 900) * time)) for _ in range(6))
    band = filtered(source, "bandpass", (low_hz, high_hz), dice.pick(1, 2, 2))
    return at_level(band, -8) * np.exp(-time / decay)


def layered(*sounds: Sound) -> Sound:
    """Add sounds of different lengths."""
    total = np.zeros(max(len(sound) for sound in sounds), np.float32)
    for sound in sounds:
        total[: len(sound)] += sound
    return total


def synthesise(dice: Dice, role: str) -> Sound | None:
    """Make up a drum machine's sound, for the roles that have one."""
    ratio = dice.ratio
    if role == "kick":
        body = swept_tone(ratio(100, 900), ratio(38, 68), ratio(0.005, 0.035), ratio(0.03, 0.25))
        click = burst(dice, ratio(200, 3000), ratio(4000, 15000), ratio(0.002, 0.02)) * ratio(0.02, 0.8)
        return np.tanh(layered(body, click) * ratio(0.5, 5))
    if role == "snare":
        body = swept_tone(ratio(230, 600), ratio(140, 260), ratio(0.004, 0.02), ratio(0.015, 0.07))
        return layered(body * ratio(0.2, 1.5), burst(dice, ratio(150, 1800), ratio(4000, 16000), ratio(0.03, 0.14)))
    if role == "clap":
        band, gap = (ratio(500, 1300), ratio(1800, 8000)), int(ratio(0.006, 0.013) * RATE)
        decays = [ratio(0.002, 0.005)] * dice.pick(1, 2, 3) + [ratio(0.02, 0.1)]
        return layered(*(np.pad(burst(dice, *band, decay), (gap * n, 0)) for n, decay in enumerate(decays)))
    if role in ("hat", "open"):
        decay = ratio(0.007, 0.04) if role == "hat" else ratio(0.05, 0.25)
        return burst(dice, ratio(3500, 10000), ratio(11000, 20000), decay, dice.chance(0.5))
    if role == "tom":
        hz = ratio(90, 260)
        return swept_tone(hz * ratio(1.2, 2), hz, ratio(0.02, 0.15), ratio(0.06, 0.2))
    return None


def made_odd(dice: Dice, role: str, layers: Layers, electronic: bool) -> Layers:
    """Blur the line between kick and snare, as slow sweeps, distant microphones and rattling wires do."""
    ratio = dice.ratio
    if role == "kick" and electronic and dice.chance(0.4):
        body = swept_tone(ratio(200, 3000), ratio(40, 75), ratio(0.006, 0.03), ratio(0.06, 0.4))
        return [np.tanh(body * ratio(1, 6))[: int(ratio(0.12, 0.4) * RATE)]]
    if role == "kick" and dice.chance(0.5):
        hz, rattle = ratio(120, 1500), burst(dice, 300, 6000, ratio(0.02, 0.1)) * ratio(0.005, 0.08)
        return [layered(filtered(layer, "lowpass", hz, 1), rattle) for layer in layers]
    if role == "snare" and dice.chance(0.35):
        thump = swept_tone(ratio(180, 700), ratio(105, 170), ratio(0.004, 0.02), ratio(0.02, 0.08))
        thump = layered(thump, burst(dice, 40, 200, 0.02) * ratio(0.05, 0.5)) * ratio(0.3, 1.5)
        return [layered(layer, thump) for layer in layers]
    return layers


def choose_drum(dice: Dice, drums: dict[str, list[Layers]], role: str, electronic: bool, odd: bool) -> Layers:
    """Pick a drum and treat it as a producer might. Its loudest stroke starts at about 0 dB RMS."""
    made = synthesise(dice, role) if dice.chance(0.45 if electronic else 0.05) else None
    layers = dice.pick(*drums[role]) if made is None else [made]
    if role in ("kick", "snare") and dice.chance(0.2):
        extra = dice.pick(*drums[dice.pick(role, "clap") if role == "snare" else role])[-1]
        layers = [layered(layer, extra * dice.ratio(0.3, 1)) for layer in layers]
    layers, detune = (made_odd(dice, role, layers, electronic), 1.15) if odd else (layers, 1)
    pitch, drive = dice.ratio(0.84 / detune, 1.19 * detune**0.5), dice.ratio(0.3, 4)
    decay = dice.ratio(0.04, 0.4) if dice.chance(0.35) else 2
    tone_hz, tone = dice.ratio(150, 5000), dice.ratio(0.35, 2.8)
    treated = []
    for layer in layers:
        sound = repitch(layer, pitch)
        sound = np.tanh(drive * (sound + (tone - 1) * filtered(sound, "lowpass", tone_hz, 1)))
        sound = (sound * np.exp(-np.arange(len(sound), dtype=np.float32) / (decay * RATE)))[: int(7 * decay * RATE)]
        sound *= np.minimum(np.arange(len(sound), 0, -1, dtype=np.float32) / (0.3 * len(sound)), 1)
        treated.append(sound / (np.linalg.norm(sound[:2048]) / 2048**0.5 + 1e-6))
    return treated
