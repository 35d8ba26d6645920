"""Times Orbitone beside the baseline and prints the ratios as a Markdown table.

Each round runs every case once, baseline and Orbitone in turn, so that a change in the machine's load
hits both. The figures are medians of the rounds, beside the range of the rounds' own ratios.
"""
import argparse
import ctypes
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile

from pathlib import Path

from cases import SUITES, Case, Load, preset_case

BASELINE = Path(__file__).resolve().parent / "baseline" / "run"
MOST_PNG_GROWTH = 1.2


def run(*command: object) -> tuple[str, float]:
    """Returns what the command prints, and its peak memory in MB."""
    with tempfile.TemporaryFile("w+") as messages:
        child = subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, stderr=messages, text=True)
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
        if status != 0:
            messages.seek(0)
            sys.exit(f"{command[0]} failed: {messages.read()}")
    return output, usage.ru_maxrss * 1024 / 1e6


def stock_size(png: Path) -> int:
    """How many bytes Debian's unchanged stb makes of the same pixels."""
    stb = ctypes.CDLL("libstb.so.0")
    stb.stbi_load.restype = ctypes.POINTER(ctypes.c_ubyte)
    width, height = ctypes.c_int(), ctypes.c_int()
    pixels = stb.stbi_load(bytes(png), ctypes.byref(width), ctypes.byref(height), None, 3)
    again = png.with_suffix(".stock")
    stb.stbi_write_png(bytes(again), width, height, 3, pixels, 0)
    stb.stbi_image_free(pixels)
    return again.stat().st_size


def time_baseline(load: Load, scratch: Path) -> dict:
    output, _ = run(BASELINE, load.side, *load.size, load.frames, *([scratch / "stock"] if load.png else []))
    return json.loads(output)


def command_for(case: Case, orbitone: Path, out: Path) -> list:
    width, height = case.load.size
    if case.output == "bench":
        return [orbitone, "bench", "--frames", case.frames or case.load.frames]
    if case.output == "window":
        return ["xvfb-run", "-a", "-s", f"-screen 0 {width}x{height}x24", orbitone, "--input", "demo", "--governor", "off",
                "--midi", "none", "--duration", 4, "--no-panel"]
    return [orbitone, "render", "--duration", case.load.frames / 60,
            "--out", out if case.output == "png" else out / f"clip.{case.output}"]


def time_case(case: Case, orbitone: Path, scratch: Path) -> None:
    out, stats_file = scratch / "out", scratch / "stats.json"
    out.mkdir()
    _, megabytes = run(*command_for(case, orbitone, out), *case.arguments, "--size", "{}x{}".format(*case.load.size),
                       "--stats", stats_file)
    stats = json.loads(stats_file.read_text())
    case.times.append(stats["ms_per_frame"] - stats.get("ms_presenting", 0) - stats.get("ms_waiting", 0))
    if case.output == "window":
        case.note = f", {stats['ticks'] / stats['frames_drawn']:.2f} ticks a frame, {stats['ms_presenting']:.1f} ms presenting aside"
    case.particles = stats["particles"]
    case.megabytes = max(case.megabytes, megabytes)
    if case.output == "png" and not case.png_growth:
        sample = sorted(out.glob("*.png"))[::10]
        case.png_growth = sum(file.stat().st_size for file in sample) / sum(map(stock_size, sample))
    shutil.rmtree(out)


def report(cases: list[Case], baselines: dict[Load, list[dict]]) -> bool:
    """Prints the table, and returns whether every target is met."""
    print("| Case | Particles | Size | Output | Baseline ms | Orbitone ms | Ratio | Rounds | Target | Peak MB |")
    print("|---|--:|---|---|--:|--:|--:|--:|--:|--:|")
    all_met = True
    for case in cases:
        theirs = statistics.median(result["ms_per_frame"] for result in baselines[case.load])
        ours = statistics.median(case.times)
        rounds = [result["ms_per_frame"] / time for result, time in zip(baselines[case.load], case.times)]
        met = theirs / ours >= case.target and case.png_growth <= MOST_PNG_GROWTH
        all_met = all_met and met
        output = f"PNG, {case.png_growth:.2f}× stock size" if case.png_growth else case.output + case.note
        target = f"{case.target}×{'' if met else ' missed'}" if case.target else ""
        print(f"| {case.label} | {case.particles:,} | {case.load.size[0]}×{case.load.size[1]} | {output} | {theirs:.1f} "
              f"| {ours:.1f} | {theirs / ours:.2f}× | {min(rounds):.2f} to {max(rounds):.2f} | {target} "
              f"| {case.megabytes:.0f} |")
    return all_met


def main() -> bool:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SUITE|PRESET", default=["headline"],
                        help=f"{', '.join(SUITES)}, presets (all of them) or a preset; the default is headline")
    parser.add_argument("--rounds", type=int, choices=range(1, 100), metavar="N", default=3)
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    options = parser.parse_args()
    orbitone = options.build / "orbitone"

    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CONFIG_HOME"] = scratch  # so that the user's presets and settings play no part
        factory = [preset["name"] for preset in json.loads(run(orbitone, "presets", "--json")[0])]
        suites = {**SUITES, "presets": [preset_case(name) for name in factory]}
        cases = [case for name in options.names for case in suites.get(name, [preset_case(name)])]
        baselines: dict[Load, list[dict]] = {case.load: [] for case in cases}
        for number in range(1, options.rounds + 1):
            print(f"round {number} of {options.rounds}", file=sys.stderr)
            for load, results in baselines.items():
                results.append(time_baseline(load, Path(scratch)))
                for case in cases:
                    if case.load == load:
                        time_case(case, orbitone, Path(scratch))
    print(f"{baselines[cases[0].load][0]['gl_renderer']}, {os.cpu_count()} cores\n")
    return report(cases, baselines)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
