"""How quickly stress checks cases, and how long its user waits."""
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from figures.tools import BASELINES, sharklab

PYTHON = shutil.which("python3", path=os.defpath) or sys.executable
RIGHT_PYTHON = Path("examples/baby/right.py").resolve()
SMALL = "--family uniform --size 2..6"
READING_MAIN = """#include <cstdio>
int main() {
  int n;
  scanf("%d", &n);
  std::vector<int> numbers(n);
  for (int& number : numbers) scanf("%d", &number);
  printf("%d\\n", solution(numbers));
}
"""


def seconds_of(action: Callable[[], object]) -> float:
    start = time.monotonic()
    action()
    return time.monotonic() - start


def against_the_loop(folder: str, run: str, boards: int, stress: str) -> dict[str, float]:
    """The middle one of three rounds, with both sides on the same core."""
    sharklab(stress + " --cases 1", cwd=folder)
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    rounds = []
    for _ in range(3):
        loop = (f"d=$(mktemp -dp .); for i in $(seq {boards}); do ./gen $i >$d/$i.in; "
                f"./baby <$d/$i.in >$d/$i.ans; {run} <$d/$i.in >$d/$i.out; "
                "diff -w $d/$i.ans $d/$i.out; done")
        theirs = boards / seconds_of(
            lambda: subprocess.run(["bash", "-ec", loop], cwd=folder, check=True))
        start = time.monotonic()
        cases = sharklab(stress + " --duration 4s", cwd=folder)["cases"]
        ours = cases / (time.monotonic() - start)
        rounds.append({"loop": theirs, "sharklab": ours, "ratio": ours / theirs})
    os.sched_setaffinity(0, cores)
    return sorted(rounds, key=lambda figures: float(figures["ratio"]))[1]


def stress_speed() -> Any:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(BASELINES, folder, dirs_exist_ok=True)
        shutil.copy(RIGHT_PYTHON, folder)
        subprocess.run("g++ -O2 gen.cpp -o gen && g++ -O2 baby.cpp -o baby && javac Main.java",
                       shell=True, cwd=folder, check=True)
        rows = [("C++", "./baby", 300, f"baby baby.cpp {SMALL}"),
                ("Python", f"{PYTHON} right.py", 80, f"baby right.py {SMALL}"),
                ("Java", "java -XX:+UseSerialGC Main", 30, f"baby Main.java {SMALL}"),
                ("JavaScript", "node baby.js", 30, f"baby baby.js {SMALL}"),
                ("C++, `stress custom`", "./baby", 300,
                 "custom baby.cpp --gen gen.cpp --ref baby.cpp")]
        return [{"name": name, **against_the_loop(folder, run, boards, "stress " + stress)}
                for name, run, boards, stress in rows]


def function_speed() -> Any:
    """Cases a second for one function, as it is and with a main. The middle one of five rounds."""
    function = (BASELINES / "rising_run.cpp").read_text()
    spec = "n: 1..20\nnumbers[n]: 1..1000\n"
    forms = {"function": (function, spec + "call(numbers)\n"),
             "program": (function + READING_MAIN, spec)}
    with tempfile.TemporaryDirectory() as folder:
        def speed(name: str) -> float:
            report = sharklab(f"stress custom {name}.cpp --ref {name}_ref.cpp --spec {name}.spec "
                              "--duration 4s --jobs 1 --no-probe", cwd=folder)
            if report["verdict"] != "AC":
                raise RuntimeError(f"{name}: {report['verdict']}")
            return float(report["cases"] / report["seconds"])

        for name, (source, text) in forms.items():
            Path(folder, f"{name}.cpp").write_text(source)
            Path(folder, f"{name}_ref.cpp").write_text(source + "// the reference\n")
            Path(folder, f"{name}.spec").write_text(text)
            speed(name)  # fills the cache
        rounds = [{name: speed(name) for name in forms} for _ in range(5)]
    for figures in rounds:
        figures["ratio"] = figures["function"] / figures["program"]
    return sorted(rounds, key=lambda figures: figures["ratio"])[2]


def waits() -> Any:
    cpp = "#include <bits/stdc++.h>\n" + (BASELINES / "baby.cpp").read_text()
    jobs = [("C++, a wrong answer", "a.cpp", cpp.replace("x] > size", "x] >= size"), "", "WA"),
            ("C++, 1,000 right answers", "a.cpp", cpp, "--cases 1000", "AC"),
            ("Python, wrong on long walks", "a.py",
             Path("examples/baby/short_infinity.py").read_text(), "", "WA"),
            ("Python, stuck on large boards, 2 s limit", "a.py",
             RIGHT_PYTHON.read_text() + "while n == 20:\n    pass\n", "--time-limit 2s", "TLE"),
            ("Python, wrong on N=20, `--cold`", "a.py",
             RIGHT_PYTHON.read_text() + "print(*[0][:n // 20])\n",
             "--cold --family full --size 20", "WA")]
    rows: list[list[Any]] = []
    with tempfile.TemporaryDirectory() as folder:
        for name, file, source, flags, verdict in jobs:
            seconds = []
            for edit in range(4):
                Path(folder, file).write_text(f"{source}\n" + ("" if file == "a.py" else "// ")
                                              + f"# {time.time()}\n")
                start = time.monotonic()
                report = sharklab(f"stress baby {file} --seed 1 --out {len(rows)}-{edit} {flags}",
                                  cwd=folder)
                seconds.append(time.monotonic() - start)
                if report["verdict"] != verdict:
                    raise RuntimeError(f"{name}: {report['verdict']}")
            rows.append([name, statistics.median(seconds[1:])])
        compiles = [seconds_of(lambda: subprocess.run(["g++", "-O2", "a.cpp"], cwd=folder))
                    for _ in range(3)]
    return [*rows, ["For scale: `g++ -O2` on that C++ file", statistics.median(compiles)]]


STEPS: dict[str, Callable[[], Any]] = {
    "stress-speed": stress_speed, "function-speed": function_speed, "waits": waits}
