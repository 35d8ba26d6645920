"""Scores to train on: made up in the manner of popular styles, or cut from MIDI files."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import mido
from dice import Dice
from drums import GENERAL_MIDI


class Note(NamedTuple):
    """Times are in beats; `key` picks the pitch, or one of several drums of a role."""

    start: float
    length: float
    key: int
    velocity: float


@dataclass
class Part:
    """A drum role, or "bass", "pad", "chords", "guitar", "lead" or "voice"."""

    role: str
    notes: list[Note]
    program: int | None = None


@dataclass
class Score:
    """Beat 0 is a downbeat."""

    bpm: float
    electronic: bool
    beats: float
    parts: list[Part] = field(default_factory=list)


class Style(NamedTuple):
    """Patterns give each sixteenth of a bar its odds of a stroke, in tenths; X is certain."""

    weight: int
    bpm: tuple[float, float]
    electronic: float
    swing: float
    kick: str
    snare: str
    bass: str


FLOOR, BACKBEAT = "X...X...X...X...", "....X.......X..."
# fmt: off
STYLES = {
    "house":      Style(14, (116, 142), 1.0, 0.15, FLOOR, BACKBEAT, "3.823.823.823.82"),
    "trance":     Style(6, (128, 152), 1.0, 0.0, FLOOR, BACKBEAT, "..X4..X4..X4..X4"),
    "dance":      Style(8, (100, 135), 0.9, 0.1, "X...X..1X.1.X.11", "....X..1.1..X..1", "8.25316.6.25316."),
    "disco":      Style(9, (104, 134), 0.2, 0.1, FLOOR, BACKBEAT, "X.73827382738274"),
    "pop":        Style(13, (84, 140), 0.6, 0.1, "X.12..418.41..21", BACKBEAT, "X.32415172424142"),
    "ballad":     Style(4, (66, 92), 0.3, 0.1, "X..2..438.31..21", BACKBEAT, "X..1..418.112.31"),
    "rock":       Style(11, (92, 168), 0.0, 0.05, "X.2...419.5...2.", "....X..1.1..X.11", "X.7.7.8.9.7.7.7."),
    "fast rock":  Style(3, (150, 195), 0.0, 0.0, "X.3...3.X.6...2.", BACKBEAT, "X.8.8.8.X.8.8.8."),
    "metal":      Style(3, (105, 180), 0.0, 0.0, "X585858595858585", BACKBEAT, "X585858595858585"),
    "hip-hop":    Style(14, (78, 112), 0.7, 0.4, "X.23.13443621122", "....X..1.1..X..1", "X.13113343421121"),
    "funk":       Style(6, (88, 124), 0.1, 0.3, "X.43..3233531121", ".1..X1.4.4.1X.23", "X.34124343442334"),
    "breaks":     Style(4, (120, 145), 0.9, 0.1, "X.4...3.1.82.1..", "....X..3.3..X.12", "X.23..4.3.5.2.3."),
    "drum&bass":  Style(3, (160, 180), 1.0, 0.0, "X.2...1...91....", "....X..2.2..X.1.", "X..2..3.2.5...2."),
    "half time":  Style(3, (128, 150), 1.0, 0.0, "X..2..3...2.1.2.", "........X......1", "X..3..4...3.2.3."),
    "dembow":     Style(3, (88, 112), 0.9, 0.0, FLOOR, "...9..X....9..X.", "X..6..3.9..6..3."),
    "reggae":     Style(3, (68, 100), 0.1, 0.5, "5...8...5...8...", "....9..1....9.1.", "8.543.426.543.3."),
    "shuffle":    Style(5, (90, 180), 0.0, -1.0, "X.....2.X.2...2.", "....X.1.....X.1.", "X.1.6.2.X.1.6.2."),
}
# Patterns that give nothing away, so that a drum must be known by its sound.
DRILLS = [
    Style(1, (80, 170), 0.15, 0.1, "9.2..1418.41..31", "....9..2.2..9.12", "X.7.8.8.9.7.8.7."),
    Style(1, (80, 150), 0.4, 0.1, "6132.1325132.132", "..1171121111712.", "6253625362536253"),
    Style(1, (90, 150), 0.6, 0.1, "4131413141314131", "2121412121214121", "5353535353535353"),
]
CYMBALS = ["X.X.X.X.X.X.X.X."] * 4 + ["XXXXXXXXXXXXXXXX"] * 2 + [
    "..X...X...X...X.", "X3X4X3X4X3X4X3X4", "X.XXX.XXX.XXX.XX", FLOOR, "7585758575857585",
]
COMPING = [
    "X...............", "X.......7.......", "X.....8.......2.", FLOOR, "X.X.X.X.X.X.X.X.", "..X...X...X...X.",
    "X..9..9...7.6...", "X..9..9.9..9..9.", "8.335.435.435.43", "X.7.8.7.9.7.8.75", BACKBEAT, "9575857595758575",
]
MELODY = ["7.415.526.415.41", "8475747484757464", "7...3.3.5.2.3.2.", "XXXXXXXXXXXXXXXX", "X.X.X.X.X.X.X.X.",
          "8.2716275.271627"]
# fmt: on
SCALES = ((0, 2, 4, 5, 7, 9, 11), (0, 2, 3, 5, 7, 8, 10))
BARS = 16


def rhythm(dice: Dice, odds: str, bars: int) -> list[int]:
    """Return the sixteenths of a loop of `bars` bars, repeated for the whole score with a few changes."""

    def one_bar() -> list[bool]:
        return [char == "X" or (char != "." and dice.chance(int(char) / 10)) for char in odds]

    loop, looseness = [one_bar() for _ in range(bars)], dice.pick(0, 0, 0.15, 0.4)
    played = [one_bar() if dice.chance(looseness) else loop[bar % bars] for bar in range(BARS)]
    return [16 * bar + step for bar, steps in enumerate(played) for step in range(16) if steps[step]]


def strokes(dice: Dice, odds: str, soft: float, keys: int = 1, offbeat: float = 1) -> list[Note]:
    """Return drum notes. Odd sixteenths are played at `soft`, and eighths between beats at `offbeat`."""
    drums = [dice.randrange(keys) for _ in range(16)]
    accents = (1, soft, offbeat, soft)
    return [Note(at / 4, 4, drums[at % 16], accents[at % 4]) for at in rhythm(dice, odds, dice.pick(1, 2, 2, 4))]


def drum_parts(dice: Dice, style: Style, electronic: bool) -> list[Part]:
    """Return a groove with fills."""
    snare = strokes(dice, style.snare, dice.ratio(0.15, 1), offbeat=dice.uniform(0.6, 1))
    kick = strokes(dice, style.kick, dice.uniform(0.6, 1))
    toms = []
    for end in range(16, 4 * BARS, 16):
        if dice.chance(0.4):
            length, gap = dice.pick(1, 1, 2, 2, 4), dice.pick(0.25, 0.25, 0.5)
            snare = [note for note in snare if not end - length <= note.start < end]
            for n in range(int(length / gap)):
                if dice.chance(0.85):
                    note = Note(end - length + n * gap, 4, 0, dice.uniform(0.5, 1))
                    if dice.chance(0.6):
                        snare.append(note)
                    else:
                        toms.append(note._replace(key=n % 3))
    parts = [Part("kick", kick), Part("tom", toms)]
    backbeat = dice.pick(["snare"], ["clap"], ["snare"], ["snare", "clap"], []) if electronic else ["snare"]
    parts += [Part(role, snare) for role in (["rim"] if dice.chance(0.05) else backbeat)]

    lifted = style.kick == FLOOR and dice.chance(0.7)
    offbeat = dice.uniform(1, 1.6) if lifted else dice.uniform(0.45, 1.15)
    cymbals = strokes(dice, dice.choice(CYMBALS), dice.uniform(0.35, 1), offbeat=offbeat)
    opens = strokes(dice, "..X...X...X...X." if lifted else "......1...1...3.", 1) if dice.chance(0.55) else []
    cymbals = [note for note in cymbals if note.start not in {each.start for each in opens}]
    if dice.chance(0.9):
        parts += [Part(dice.pick(*["hat"] * 8, "ride", "open"), cymbals), Part("open", opens)]
    if dice.chance(0.25):
        parts.append(Part("shaker", strokes(dice, dice.choice(CYMBALS), dice.uniform(0.4, 1))))
    if dice.chance(0.3):
        parts.append(Part("percussion", strokes(dice, "2133213322332233", 0.8, keys=3)))
    parts.append(Part("crash", [Note(beat, 8, 0, 1) for beat in range(0, 4 * BARS, 16) if dice.chance(0.45)]))
    return parts


def pitched_parts(dice: Dice, style: Style, electronic: bool) -> list[Part]:
    """Return bass, chords and tunes over one chord sequence."""
    scale, tonic = dice.choice(SCALES), dice.randrange(12)
    chords = [0] + [dice.pick(0, 1, 2, 3, 4, 5, 5, 6) * dice.chance(0.85) for _ in range(3)]
    chord_steps, push = dice.pick(8, 16, 16, 16, 32), dice.pick(0, 0, 0, 0, 2)

    def line(role: str, odds: str, base: int, degrees: list[tuple[int, ...]]) -> Part:
        steps = rhythm(dice, odds, dice.pick(1, 2, 2, 4))
        legato = 1 if role == "pad" else dice.pick(0.45, 0.7, 0.9, 1)
        longest, accent = 32 if role == "pad" else dice.pick(1, 2, 4, 16, 16), dice.uniform(0.7, 1)
        tune = [dice.choice(degrees) for _ in range(32)]
        notes = []
        for at, following in zip(steps, [*steps[1:], 16 * BARS], strict=False):
            chord = chords[(at + push) // chord_steps % 4]
            for degree in tune[at % 32]:
                key = base + tonic + scale[(chord + degree) % 7] + 12 * (degree // 7)
                length = min(following - at, longest) * legato / 4
                notes.append(Note(at / 4, length, key, accent if at % 4 else 1))
        return Part(role, notes)

    singles = [(degree,) for degree in (0, 1, 2, 2, 4, 4, 5, 7)]
    bass_degrees = dice.pick([(0,)], [(0,), (0,), (7,)], [(0,), (0,), (4,), (2,)])
    parts = [line("bass", style.bass, dice.pick(24, 28, 31), bass_degrees)] if dice.chance(0.92) else []
    if dice.chance(0.55):
        parts.append(line("pad", dice.choice(COMPING[:2]), dice.pick(48, 60), [(0, 2, 4)]))
    for _ in range(dice.pick(0, 1, 1, 2)):
        if dice.chance(0.1 if electronic else 0.6):
            parts.append(line("guitar", dice.choice([*COMPING, style.bass, style.bass]), 40, [(0, 4, 7)]))
        else:
            parts.append(line("chords", dice.choice(COMPING), dice.pick(48, 55, 60), [(0, 2, 4)]))
    if dice.chance(0.6):
        parts.append(line("lead", dice.choice(MELODY), dice.pick(48, 60, 60, 72), singles))
    if dice.chance(0.55):
        voice = line("voice", dice.choice(MELODY[:3]), 60, singles)
        loose = [n._replace(start=n.start + dice.gauss(-0.04, 0.06), length=n.length + 0.2) for n in voice.notes]
        parts.append(Part("voice", [note for note in loose if note.start % 8 < 7]))
    return parts


def make_up(dice: Dice, styles: list[Style]) -> Score:
    """Compose a groove whose parts come and go."""
    style = dice.choices(styles, [style.weight for style in styles])[0]
    electronic = dice.chance(style.electronic)
    drums, pitched = drum_parts(dice, style, electronic), pitched_parts(dice, style, electronic)
    change = dice.pick(16, 32, 32)

    def rest(parts: list[Part], first: bool) -> None:
        for part in parts:
            part.notes = [note for note in part.notes if (note.start < change) != first]

    if dice.chance(0.25):
        rest(dice.pick(drums, drums, drums[:1], drums[:3]), dice.chance(0.5))
    for part in drums[2:] + pitched:
        if dice.chance(0.15):
            rest([part], dice.chance(0.5))
    alone = dice.random()
    parts = drums if alone < 0.1 or not pitched else pitched if alone < 0.19 else drums + pitched

    unit = 0.5 if style.swing < 0 else 0.25
    swing = unit * dice.uniform(0.12, 0.35) * (style.swing < 0 or dice.chance(style.swing))
    for part in parts:
        notes = [n for n in part.notes if unit == 0.25 or n.start % 0.5 != 0.25]
        part.notes = [n._replace(start=n.start + swing * (n.start / unit % 2 == 1)) for n in notes]
    return Score(dice.uniform(*style.bpm), electronic, 4 * BARS, parts)


def read_midi(path: Path) -> Score | None:
    """Return a song, unless it is not in 4/4, changes tempo, or does not keep to its own grid."""
    try:
        midi = mido.MidiFile(path, clip=True)
    except mido.KeySignatureError:
        return None
    roles = {key: role for role, keys in GENERAL_MIDI.items() for key in keys}
    parts: dict[tuple[str, int], Part] = {}
    held: dict[tuple[int, int], tuple[float, float]] = {}
    programs, tempi, beat = [0] * 16, [], 0.0
    for message in mido.merge_tracks(midi.tracks):
        beat += message.time / midi.ticks_per_beat
        if message.type == "time_signature" and (message.numerator, message.denominator) != (4, 4):
            return None
        if message.type == "set_tempo":
            tempi.append(mido.tempo2bpm(message.tempo))
        elif message.type == "program_change":
            programs[message.channel] = message.program
        elif message.type in ("note_on", "note_off"):
            channel, key = message.channel, message.note
            if started := held.pop((channel, key), None):
                note, program = Note(started[0], beat - started[0], key, started[1]), programs[channel]
                if channel != 9 and program < 112:
                    role = "bass" if 32 <= program < 40 else "chords"
                    parts.setdefault((role, channel), Part(role, [], program)).notes.append(note)
                elif channel == 9 and key in roles:
                    parts.setdefault((roles[key], 9), Part(roles[key], [])).notes.append(note._replace(length=4))
            if message.type == "note_on" and message.velocity:
                held[channel, key] = (beat, message.velocity / 110)
    starts = [note.start for part in parts.values() for note in part.notes]
    on_beat, off_beat = (sum((s - shift + 0.06) % 1 < 0.12 for s in starts) for shift in (0, 0.5))
    bpm = sorted(tempi)[len(tempi) // 2] if tempi else 120
    steady = on_beat > max(0.3 * len(starts), off_beat) and 70 <= bpm <= 185 and beat > 4 * BARS
    return Score(bpm, False, beat, list(parts.values())) if steady else None
