"""What the benchmark times, and the ratio to the baseline that each case should reach."""
from dataclasses import dataclass, field

FULL_HD = (1920, 1080)
WITH_BODIES = {"crowd", "embers", "flock", "fountain", "rings", "snow"}


@dataclass(frozen=True)
class Load:
    """What the baseline is asked to do: side × side particles."""

    side: int = 512
    frames: int = 120
    size: tuple[int, int] = FULL_HD
    png: bool = False


@dataclass
class Case:
    label: str
    arguments: list[str]
    load: Load = Load()
    target: float = 0
    output: str = "bench"  # or window, png or a video file's extension
    frames: int = 0  # if fewer than the load's
    times: list[float] = field(default_factory=list)
    particles: int = 0
    megabytes: float = 0
    png_growth: float = 0
    note: str = ""


def points(preset: str, load: Load, target: float = 0, output: str = "bench") -> Case:
    return Case(preset, [preset, "--particles", str(load.side**2)], load, target, output)


def preset_case(name: str) -> Case:
    return Case(name, [name], Load(frames=60), target=0.5 if name in WITH_BODIES else 1)


def bodies(label: str, preset: str, count: int, frames: int, settings: str = "") -> Case:
    overrides = [word for setting in settings.split() for word in ("--set", setting)]
    return Case(label, [preset, "--particles", str(count), *overrides], frames=frames)


def crowd(count: int, culling: bool) -> Case:
    """As dense as the factory crowd, on a field that grows with the count."""
    wanted = 2.6 * (count / 720) ** 0.5
    half = min(wanted, 8)
    scale = half / wanted
    return bodies("figures" if culling else "figures, no culling", "crowd", count, 3,
                  f"emit.size={half:.2f} walls.size={half:.2f} body.scale={scale:.2f} emit.strands=0 body.culling={culling}")


SUITES = {
    "headline": [
        points("classic", Load(), 6),
        points("classic", Load(2048, 20), 5),
        points("orbit", Load(), 2),
        points("classic", Load(png=True), 6, "png"),
        Case("classic, `--renderer points`", ["classic", "--renderer", "points"], target=0.8),
    ],
    "sizes": [
        points(preset, load)
        for load in (Load(256, 60, (1280, 720)), Load(331, 60, (1013, 1777)), Load(512, 30, (3840, 2160)),
                     Load(1151, 20, (2561, 1081)), Load(2048, 10, (3840, 2160)))
        for preset in ("classic", "orbit")
    ],
    "window": [
        points(preset, load, output=output)
        for load in (Load(256, 120, (960, 540)), Load())
        for preset in ("classic", "orbit")
        for output in ("bench", "window")
    ],
    "outputs": [
        points("orbit", Load(frames=60, png=True), output=output) for output in ("png", "mp4", "mov", "webm")
    ],
    "bodies": [
        bodies("sprites, sorted", "fountain", 5000, 60),
        bodies("sprites, sorted", "fountain", 262144, 5, "body.scale=0.14"),
        bodies("sprites, added", "fountain", 262144, 5, "body.scale=0.14 body.blend=add"),
        bodies("rings, shadowed", "rings", 10000, 20, "emit.timing=recycle body.scale=0.2"),
        crowd(4096, True),
        crowd(65536, True),
        crowd(65536, False),
    ],
}
