#!/usr/bin/env python3
"""Times the viewer at 1920x1080: from a save to the new picture, and playing 60 frames a second while it records.

It needs xdotool and an X display with no desktop portal, such as Xvfb's. It exits with 1 if a target is missed.
"""

import argparse
import ctypes
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import MEMORY_DISK, build_clscope

SAVES = 5
MOST_SAVE_SECONDS = 0.5
RATE = 60
FRAMES = 12 * RATE
# It is in the picture, wherever the window is on the screen.
POINT = (500, 400)
# The salt makes each text new to every cache.
KERNEL = """kernel void tint(read_only image2d_t src, write_only image2d_t dst) {{
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(dst, at, (float4)({red}, {green}, read_imagef(src, at).z * {salt:.9f}f, 1));
}}
"""


class Screen:
    """Reads single pixels. Libraries that grab the whole screen would add tens of milliseconds to a measurement."""

    def __init__(self) -> None:
        self.xlib = ctypes.CDLL("libX11.so.6")
        for function in (self.xlib.XOpenDisplay, self.xlib.XDefaultRootWindow, self.xlib.XGetImage):
            function.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.xlib.XOpenDisplay(None))
        self.root = ctypes.c_void_p(self.xlib.XDefaultRootWindow(self.display))

    def red_and_green(self, x: int, y: int) -> tuple[int, int]:
        all_planes, z_pixmap = ctypes.c_ulong(-1), 2
        image = ctypes.c_void_p(self.xlib.XGetImage(self.display, self.root, x, y, 1, 1, all_planes, z_pixmap))
        pixel = self.xlib.XGetPixel(image, 0, 0)
        self.xlib.XDestroyImage(image)
        return pixel >> 16 & 255, pixel >> 8 & 255


def xdotool(*words: str) -> str:
    return subprocess.run(["xdotool", *words], check=True, capture_output=True, text=True, timeout=60).stdout


def open_viewer(clscope: Path, folder: Path, *words: str) -> tuple[subprocess.Popen[bytes], tuple[int, int]]:
    """The process, and a point of the screen that shows its picture."""
    viewer = subprocess.Popen([clscope, *words], cwd=folder, env={**os.environ, "XDG_STATE_HOME": str(folder)})
    find = ("search", "--sync", "--onlyvisible", "--class", "clscope")
    geometry = dict(line.split("=") for line in xdotool(*find, "getwindowgeometry", "--shell").split())
    xdotool(*find, "windowfocus", "--sync")
    return viewer, (int(geometry["X"]) + POINT[0], int(geometry["Y"]) + POINT[1])


def seconds_from_save(clscope: Path, folder: Path) -> list[float]:
    def save(red: int) -> None:
        (folder / "tint.cl").write_text(KERNEL.format(red=red, green=1 - red, salt=random.random()))

    def wait_for(red: int) -> None:
        deadline = time.perf_counter() + 60
        while screen.red_and_green(x, y) != (255 * red, 255 - 255 * red):
            if time.perf_counter() > deadline:
                raise SystemExit("the saved kernel's picture did not appear")
            time.sleep(0.002)

    screen = Screen()
    save(0)
    viewer, (x, y) = open_viewer(clscope, folder, "demo:size=1920x1080", "-f", "tint.cl")
    try:
        wait_for(0)
        times = []
        for index in range(1, SAVES + 1):
            time.sleep(2)
            began = time.perf_counter()
            save(index % 2)
            wait_for(index % 2)
            times.append(time.perf_counter() - began)
        return times
    finally:
        viewer.terminate()
        viewer.wait()


def play(clscope: Path, folder: Path, recording: str | None) -> dict[str, float]:
    """The viewer's statistics for the clip."""
    words = ("in.y4m", "-f", "median", "--frames", str(FRAMES), "--stats", "stats.json")
    viewer, _ = open_viewer(clscope, folder, *words)
    if recording:
        xdotool("sleep", "1", "key", "ctrl+r", "sleep", "1", "type", recording)
        xdotool("key", "Return")
    if viewer.wait() != 0 or (recording and not (folder / recording).exists()):
        raise SystemExit("the viewer failed, or did not record")
    stats = json.loads((folder / "stats.json").read_text())
    return {"fps": stats["fps"], "dropped": stats["dropped"], "p99": stats["frame_ms"]["p99"]}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clscope", type=Path, help="a built clscope [default: build it]")
    parser.add_argument("--formats", nargs="*", default=["y4m", "mp4"], help="what to record")
    arguments = parser.parse_args()
    clscope = (arguments.clscope or build_clscope()).resolve()
    with tempfile.TemporaryDirectory(dir=MEMORY_DISK) as name:
        folder = Path(name)
        times = seconds_from_save(clscope, folder)
        is_missed = statistics.median(times) > MOST_SAVE_SECONDS
        print(
            f"From a save to the picture: {statistics.median(times):.2f} s, and at most {max(times):.2f}\n", flush=True
        )

        demo = ["demo:size=1920x1080", "--frames", str(2 * RATE), "--chroma", "420"]
        subprocess.run([clscope, "render", *demo, "-o", "in.y4m"], cwd=folder, check=True)
        header, frames = (folder / "in.y4m").read_bytes().split(b"\n", 1)
        fields = [f"F{RATE}:1".encode() if field.startswith(b"F") else field for field in header.split()]
        (folder / "in.y4m").write_bytes(b" ".join(fields) + b"\n" + frames * (FRAMES // (2 * RATE)))
        print("| Recording | Frames a second | Dropped | 99th percentile, ms |\n|---|--:|--:|--:|")
        for recording in [None, *(f"out.{extension}" for extension in arguments.formats)]:
            stats = play(clscope, folder, recording)
            is_missed |= stats["fps"] < 0.99 * RATE
            print(
                f"| {recording or 'None'} | {stats['fps']:.1f} | {stats['dropped']} | {stats['p99']:.1f} |", flush=True
            )
    return int(is_missed)


if __name__ == "__main__":
    sys.exit(main())
