"""Times every peer by the same method as `clscope bench`."""

import csv
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

BUDGET_SECONDS = 0.25
BATCHES = 7
ROOT = Path(__file__).resolve().parent.parent
MEMORY_DISK = Path("/dev/shm") if Path("/dev/shm").is_dir() else None
SIGMAS = (2.5, 10, 50)

Cases = Iterator[tuple[str, Callable[[], object]]]


@dataclass(frozen=True)
class Row:
    peer: str
    case: str
    size: str
    microseconds: float


def build_clscope() -> Path:
    subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    return ROOT / "target/release/clscope"


def printed_rows(command: list[str | Path], given: bytes = b"") -> list[Row]:
    lines = subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout.decode().splitlines()
    return [Row(peer, case, size, float(time)) for peer, case, size, time, _ in csv.reader(lines) if peer != "peer"]


def microseconds(call: Callable[[], object], wait: Callable[[], object]) -> float:
    """The median of batches of back-to-back calls, each batch ending when the device is idle."""

    def per_call(calls: int) -> float:
        began = time.perf_counter()
        for _ in range(calls):
            call()
        wait()
        return (time.perf_counter() - began) / calls

    per_call(1)
    once = per_call(1)
    if once > BUDGET_SECONDS:
        return 1e6 * once
    calls = min(max(int(BUDGET_SECONDS / BATCHES / once), 1), 1000)
    return 1e6 * statistics.median(per_call(calls) for _ in range(BATCHES))
