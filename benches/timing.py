"""Times every peer by the same method as `clscope bench`."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass

BUDGET_SECONDS = 0.25
BATCHES = 7


@dataclass(frozen=True)
class Row:
    peer: str
    case: str
    size: str
    microseconds: float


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
