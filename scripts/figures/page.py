"""Fills page.md with the stored figures."""
import statistics
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from figures.tools import stored


def table(head: list[str], rows: Iterable[Iterable[object]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)


def time_text(nanoseconds: float) -> str:
    for unit, scale in ("s", 1e9), ("ms", 1e6), ("µs", 1e3):
        if nanoseconds >= 0.9995 * scale:
            return f"{nanoseconds / scale:.3g} {unit}"
    return f"{nanoseconds:.0f} ns"


def costs(problem: str) -> str:
    workloads = stored(problem)["workloads"]
    counts = stored("instructions")[problem]

    def cell(workload: Any, solver: str) -> str:
        entry = next(entry for entry in workload["entries"] if entry["name"] == solver)
        return f"{time_text(entry['median_ns'])}; {counts[workload['name']][solver]:,.0f}"

    solvers = [[f"`{entry['name']}`", *(cell(workload, entry["name"]) for workload in workloads)]
               for entry in workloads[0]["entries"]]
    work = [[name.replace("_", " "), *(f"{workload['work'][name]:,.0f}" for workload in workloads)]
            for name in workloads[0]["work"]]
    return table(["Per board: time; instructions", *(w["name"] for w in workloads)], solvers + work)


def solver_speeds() -> str:
    return table(["Boards", "Baseline", "Solver", "Ratio"],
                 ([row["boards"], time_text(row["baseline_ns"]), f"`{name}`",
                   f"{row['baseline_ns'] / nanoseconds:,.1f}×"]
                  for row in stored("solver-speed") for name, nanoseconds in row["solvers"].items()
                  if name != "naive"))


def catches() -> str:
    def boards(count: int | None, report: Any) -> str:
        return f"over {report['most_boards']:,}" if count is None else f"{count:,}"

    return table(["Problem", "Mistake", "`uniform`", "Default mix"],
                 ([report["problem"], f"`{row['name']}` {row['detail']}".strip(),
                   boards(row["boards"]["uniform"], report), boards(row["boards"]["mix"], report)]
                  for report in stored("catch-rates") for row in report["mistakes"]))


def rare_faults() -> str:
    def row(flags: str, runs: Any) -> list[str]:
        waits = [run["seconds"] for run in runs.values() if run["verdict"] != "AC"]
        missed = [name for name, run in runs.items() if run["verdict"] == "AC"]
        return [f"`{flags}`" if flags else "None", f"{len(waits)} of {len(runs)}",
                f"{statistics.median(waits):.1f} s", ", ".join(missed)]

    return table(["Flags", "Caught", "Median wait", "Missed"],
                 (row(flags, runs) for flags, runs in stored("rare-faults").items()))


def stress_speeds() -> str:
    return table(["Solution", "Shell loop, boards/s", "sharklab, boards/s", "Ratio"],
                 ([row["name"], f"{row['loop']:,.0f}", f"{row['sharklab']:,.0f}",
                   f"{row['ratio']:.0f}×"] for row in stored("stress-speed")))


def render() -> str:
    def rise(pair: list[float]) -> str:
        return f"{pair[0]:.0f} → {pair[1]:.0f}"

    alarms = stored("regressions")
    records = stored("records")
    return Path(__file__).with_name("page.md").read_text().format(
        machine=stored("baby")["machine"], day=stored("baby")["machine"]["date"][:10],
        baby=stored("baby"), teen=stored("teen"), baby_costs=costs("baby"),
        teen_costs=costs("teen"), solver_speed=solver_speeds(), crowding=stored("crowding"),
        waits=table(["From saving the file to the verdict", "Wait"],
                    ([name, f"{seconds:.2f} s"] for name, seconds in stored("waits"))),
        stress_speed=stress_speeds(), first=stored("first-finding"), catches=catches(),
        rare_faults=rare_faults(), calls=stored("function-speed"),
        ranking=stored("ranking"), reruns=len(alarms["same"]), slowed_runs=len(alarms["slowed"]),
        false_alarms=sum(map(bool, alarms["same"])), true_alarms=sum(map(bool, alarms["slowed"])),
        records=table(["Command", "Record", "Time"],
                      ([f"`sharklab hunt {row['command']}`", f"{row['score']:,}",
                        f"{row['seconds']:.1f} s"] for row in records["records"])),
        short_hunts=" and ".join(f"{answer:,}" for answer in records["in_40_seconds"]),
        exhaustive=stored("exhaustive"), examples=stored("examples"), fuzz=stored("fuzz"),
        soak=table(["Program", "Verdict", "Boards", "Memory, MB", "Descriptors"],
                   ([row["program"], row["verdict"], f"{row['cases']:,}", rise(row["megabytes"]),
                     rise(row["descriptors"])] for row in stored("soak"))))
