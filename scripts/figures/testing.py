"""Figures on stress and hunt."""
import json
import os
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from figures.tools import BASELINES, SHARKLAB, sharklab

# The commands that found the boards in generators/*/records.cc.
RECORDS = [
    "baby --maximize answer --seed 11 --rounds 32",
    "baby --maximize walk --seed 1 --rounds 3",
    "baby --maximize frontier --seed 1 --rounds 8",
    "teen --maximize work --seed 1 --rounds 22",
    "teen --maximize answer --seed 1 --rounds 1",
    "teen --maximize answer --seed 2 --rounds 1",
    "teen --maximize answer --seed 3 --rounds 1",
]
SOAK_SECONDS = 600
FUZZ_SECONDS = 300


def first_finding() -> Any:
    seconds, sizes = [], []
    with tempfile.TemporaryDirectory() as folder:
        stress = f"stress baby examples/baby/first_fish.cpp --no-suite --out '{folder}' --seed "
        sharklab(stress + "0")
        for seed in range(1, 21):
            start = time.monotonic()
            sizes.append(int(sharklab(stress + str(seed))["finding"]["input"].split()[0]))
            seconds.append(time.monotonic() - start)
    return {"median": statistics.median(seconds), "slowest": max(seconds), "largest": max(sizes)}


def examples() -> Any:
    runs = [f"{path.parent.name} {path}" for problem in ("baby", "teen")
            for path in sorted(Path("examples", problem).iterdir()) if path.name != "solver.cc"]
    runs.append("custom {0}/Main.java --gen {0}/gen.cpp --ref {0}/brute.py "
                "--validator {0}/validator.py".format("examples/best_stretch"))
    unlike = []
    with tempfile.TemporaryDirectory() as folder:
        for words in runs:
            stress = f"stress {words} --no-suite --seed 1 --cases 300 --out '{folder}'"
            warm, cold = ((report["verdict"], (report["finding"] or {}).get("input"))
                          for report in (sharklab(stress), sharklab(stress + " --cold")))
            if warm != cold:
                unlike.append(words)
    return {"runs": len(runs), "alike": len(runs) - len(unlike), "unlike": unlike}


def catch_rates() -> Any:
    return [sharklab(f"mistakes {problem}") for problem in ("baby", "teen")]


def records() -> Any:
    found = []
    for words in RECORDS:
        report = sharklab("hunt " + words)
        suite = subprocess.check_output([SHARKLAB, "gen", report["problem"], "--suite"], text=True)
        if report["input"] not in suite:
            raise RuntimeError(f"hunt {words} no longer finds the board in the suite")
        found.append({"command": words, "score": report["score"], "seconds": report["seconds"]})
    short = [sharklab(f"hunt baby --maximize answer --duration 40s --seed {seed}")["answer"]
             for seed in (2, 3)]
    return {"records": found, "in_40_seconds": short}


def held_by(pid: int) -> tuple[int, int]:
    """Resident kilobytes and open descriptors of a process and all below it."""
    try:
        kilobytes = sum(map(int, re.findall(r"VmRSS:\s*(\d+)",
                                            Path(f"/proc/{pid}/status").read_text())))
        descriptors = len(os.listdir(f"/proc/{pid}/fd"))
        children = [int(child) for task in Path(f"/proc/{pid}/task").iterdir()
                    for child in (task / "children").read_text().split()]
    except OSError:
        return 0, 0
    for child in children:
        more = held_by(child)
        kilobytes, descriptors = kilobytes + more[0], descriptors + more[1]
    return kilobytes, descriptors


def soak_one(program: Path) -> Any:
    run = subprocess.Popen([SHARKLAB, "stress", "baby", program, "--no-suite", "--jobs", "1",
                            "--duration", str(SOAK_SECONDS), "--json"], stdout=subprocess.PIPE)
    samples = []
    while run.poll() is None:
        samples.append(held_by(run.pid))
        time.sleep(1)
    report = json.loads(run.communicate()[0])
    # Hosts are replaced every minute, so whole minutes are compared.
    early, late = samples[60:180], samples[-125:-5]
    return {"program": program.name, "verdict": report["verdict"], "cases": report["cases"],
            "megabytes": [statistics.median(kb for kb, _ in part) / 1024 for part in (early, late)],
            "descriptors": [statistics.median(fds for _, fds in part) for part in (early, late)]}


def soak() -> Any:
    programs = [Path("examples/baby/right.py"),
                *(BASELINES / name for name in ("baby.cpp", "Main.java", "baby.js"))]
    with ThreadPoolExecutor(len(programs)) as pool:
        return list(pool.map(soak_one, programs))


def fuzz() -> Any:
    done = subprocess.run(["scripts/fuzz", str(FUZZ_SECONDS)], capture_output=True, text=True,
                          check=True)
    boards, specs, programs = re.findall(r"^Done (\d+) runs", done.stderr, re.M)
    return {"boards": int(boards), "specs": int(specs), "programs": int(programs),
            "seconds": FUZZ_SECONDS}


STEPS: dict[str, Callable[[], Any]] = {
    "first-finding": first_finding,
    "examples": examples,
    "catch-rates": catch_rates,
    "records": records,
    "exhaustive": lambda: sharklab("stress baby --exhaustive --size 3 --seed 1"),
    "soak": soak,
    "fuzz": fuzz,
}
