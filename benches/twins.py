#!/usr/bin/env python3
"""twins.py [CLSCOPE]: the profiler's coalescing and bank conflicts beside Nsight Compute's. Needs nvcc and ncu."""

import csv
import json
import subprocess
import sys
import tempfile
from pathlib import Path

FOLDER = Path(__file__).parent
EFFICIENCY = "smsp__sass_average_data_bytes_per_sector_mem_global_op_ld.pct"
WAVEFRONTS = "smsp__sass_l1tex_data_pipe_lsu_wavefronts_mem_shared_op_ld.sum"
LOADS = "smsp__sass_inst_executed_op_shared_ld.sum"


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def nsight() -> dict[str, dict[str, float]]:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "twins"
        run("nvcc", "-arch=native", "-o", program, FOLDER / "twins.cu")
        lines = run("ncu", "--csv", "--metrics", f"{EFFICIENCY},{WAVEFRONTS},{LOADS}", program).splitlines()
    kernels: dict[str, dict[str, float]] = {}
    for row in csv.DictReader(line for line in lines if line.startswith('"')):
        kernels.setdefault(row["Kernel Name"], {})[row["Metric Name"]] = float(row["Metric Value"].replace(",", ""))
    return kernels


def profiled(clscope: str, kernel: str) -> tuple[float, float | None]:
    source = FOLDER / "twins.cl"
    text = source.read_text().splitlines()
    keys = f"kernel={kernel},pass.range=width:height"
    report = json.loads(run(clscope, "profile", "pattern:noise,size=1024x1024", "-f", f"{source}:{keys}", "--json"))

    def figure(mark: str, key: str) -> float | None:
        lines = report["passes"][0]["lines"]
        marked = (line for line in lines if text[int(line["place"].rsplit(":", 1)[1]) - 1].endswith(mark))
        return next((line[key] for line in marked), None)

    return 100 * (figure("// global", "global_efficiency") or 0), figure("// local", "bank_conflict_ways")


def main() -> int:
    clscope = sys.argv[1] if sys.argv[1:] else "clscope"
    print("kernel,coalesced %,Nsight's,bank conflict ways,Nsight's")
    agrees = True
    for kernel, metrics in nsight().items():
        efficiency, ways = profiled(clscope, kernel)
        their_ways = metrics[WAVEFRONTS] / metrics[LOADS] if metrics[LOADS] else None
        print(f"{kernel},{efficiency:.1f},{metrics[EFFICIENCY]:.1f},{ways or ''},{their_ways or ''}")
        agrees &= abs(efficiency - metrics[EFFICIENCY]) < 0.5 and abs((ways or 0) - (their_ways or 0)) < 0.05
    return 0 if agrees else 1


if __name__ == "__main__":
    sys.exit(main())
