"""The tracer for Python: sharklab_tracer.py PROGRAM. See report.h."""
import ast
import collections
import itertools
import os
import sys
import threading
from types import FrameType
from typing import Any, Optional

EVENTS_OF_A_PLACE, EVENTS, BYTES = 300, 4000, 4_000_000
LIST_CELLS, GRID_SIDE, INNER_CELLS, LONGEST_TEXT = 128, 24, 8, 40
DEEPEST = 2  # so that a structure that holds itself ends
LONGEST_NUMBER = 200  # in bits; a longer one is slow to print
LISTS = (list, tuple, collections.deque, bytearray, set, frozenset, dict)
SINGLES = (int, float, str, bytes, type(None))


def cell(value: Any, depth: int = 0) -> str:
    if isinstance(value, (str, bytes)):
        is_letter = isinstance(value, str) and len(value) == 1 and value > " "
        return str(value) if is_letter and depth == 0 else repr(value[:LONGEST_TEXT])
    if isinstance(value, int) and value.bit_length() > LONGEST_NUMBER:
        return f"<{value.bit_length()} bits>"
    if isinstance(value, SINGLES):
        return repr(value)
    if not isinstance(value, LISTS) or depth == DEEPEST:
        return "?"
    cells = cells_of(value, INNER_CELLS, depth + 1)
    text = ", ".join(cells[:INNER_CELLS] + ["..."] * (len(cells) > INNER_CELLS))
    return f"({text})" if isinstance(value, tuple) else f"[{text}]"


def cells_of(value: Any, most: int, depth: int = 0) -> "list[str]":
    """One more than `most` if it has more."""
    items = itertools.islice(value, most + 1)
    if isinstance(value, dict):
        return [f"{cell(key, depth)}: {cell(value[key], depth)}" for key in items]
    return [cell(item, depth) for item in items]


def is_grid(value: Any) -> bool:
    if not isinstance(value, list) or not value:
        return False
    rows = value[:GRID_SIDE]
    are_lines = all(isinstance(row, str) and len(row) == len(rows[0]) > 1 for row in rows)
    return are_lines or all(isinstance(row, list) for row in rows)


def record_of(value: Any) -> Optional[str]:
    if is_grid(value):
        shape, most = "g", GRID_SIDE
        rows = [cells_of(row, most) for row in value[:most + 1]]
    elif isinstance(value, LISTS) and not isinstance(value, tuple):
        shape, most, rows = "l", LIST_CELLS, [cells_of(value, LIST_CELLS)]
    elif isinstance(value, (*SINGLES, tuple)):
        shape, most = "v", 1
        rows = [[repr(value) if isinstance(value, str) and len(value) == 1 else cell(value)]]
    else:
        return None
    goes_on = len(rows) > most or any(len(row) > most for row in rows)
    cells = ("\x1e" + "".join("\x1f" + text for text in row[:most]) for row in rows[:most])
    return shape + "-+"[goes_on] + "".join(cells)


class Place:
    """The statements that start on one line."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.loop_end = 0
        self.read: "dict[str, None]" = {}  # both keep their order
        self.written: "dict[str, None]" = {}
        self.events: "collections.Counter[str]" = collections.Counter()
        self.is_silent = False

    def add(self, node: ast.AST, places: "dict[int, Place]") -> None:
        if isinstance(node, ast.Name):
            (self.read if isinstance(node.ctx, ast.Load) else self.written)[node.id] = None
        for line in range(getattr(node, "lineno", 0), getattr(node, "lineno", -1) + 1):
            places.setdefault(line, self)
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, (ast.stmt, ast.ExceptHandler)):
                self.add(child, places)


def places_in(tree: ast.AST) -> "dict[int, Place]":
    places: "dict[int, Place]" = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt):
            place = places.setdefault(node.lineno, Place(node.lineno))
            place.add(node, places)
            if isinstance(node, (ast.For, ast.While)):
                place.loop_end = node.body[-1].end_lineno or node.lineno
            declares = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.If)
            place.is_silent = isinstance(node, declares)
    return places


class Tracer:
    def __init__(self, path: str, tree: ast.AST) -> None:
        self.path = path
        self.places = places_in(tree)
        self.events = 0
        self.bytes = 0

    def say(self, record: str) -> None:
        self.bytes += os.write(1, f"\1{record}\2".encode(errors="replace"))

    def step(self, kind: str, place: Place) -> bool:
        if self.events > EVENTS or place.events[kind] > EVENTS_OF_A_PLACE:
            return False
        self.events += 1
        if self.events > EVENTS or self.bytes > BYTES:
            self.events = EVENTS + 1
            self.say("!")
            sys.settrace(None)
            return False
        place.events[kind] += 1
        self.say(f"{'U' if place.events[kind] > EVENTS_OF_A_PLACE else kind} {place.line}")
        return True

    def see(self, frame: FrameType, name: str, only_containers: bool) -> None:
        is_local = frame.f_locals is not frame.f_globals and name in frame.f_locals
        variables = frame.f_locals if is_local else frame.f_globals
        if name not in variables or (only_containers and not isinstance(variables[name], LISTS)):
            return
        record = record_of(variables[name])
        if record is not None:
            self.say(f"= {frame.f_code.co_firstlineno if is_local else 0} {name} {record}")

    def finish(self, frame: FrameType, place: Place, next_line: int) -> None:
        """The line has run, and `next_line` is about to."""
        goes_round = place.line <= next_line <= place.loop_end
        if place.is_silent and not place.written or place.loop_end and not goes_round:
            return
        if self.step("R" if goes_round else "S", place):
            for name in {**place.written, **place.read}:
                self.see(frame, name, name not in place.written)

    def enter(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        is_function = not code.co_name.startswith("<")
        if code.co_filename != self.path or not (is_function or code.co_name == "<module>"):
            return None
        definition = self.places.get(code.co_firstlineno)
        if is_function and definition and self.step("C", definition):
            for name in code.co_varnames[:code.co_argcount]:
                self.see(frame, name, False)
        running: Optional[Place] = None

        def follow(frame: FrameType, event: str, argument: Any) -> Any:
            nonlocal running
            place = self.places.get(frame.f_lineno) if event == "line" else None
            if event == "exception" or (place is running and place and not place.loop_end):
                return follow
            if running:
                self.finish(frame, running, place.line if place else 0)
            if place and place.loop_end:
                if not running or not place.line <= running.line <= place.loop_end:
                    self.step("L", place)
            running = place
            return follow

        return follow


def main(path: str) -> None:
    with open(path, "rb") as source:
        tree = ast.parse(source.read(), path)
    tracer = Tracer(path, tree)
    sys.argv = [path]
    sys.setrecursionlimit(sys.getrecursionlimit() + 20)  # for the tracer's own frames
    threading.settrace(tracer.enter)
    sys.settrace(tracer.enter)
    exec(compile(tree, path, "exec"), {"__name__": "__main__", "__file__": path})


if __name__ == "__main__":
    main(sys.argv[1])
