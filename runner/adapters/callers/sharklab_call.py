"""Runs a script in which a function can be called: sharklab_call.py MODULES [--debug] SCRIPT...

MODULES are those whose names are supplied, parted by commas; or "-". See ../calls.h.
"""
import builtins
import json
import os
import sys
from time import perf_counter_ns
from typing import Any, Callable, Optional

Kind = tuple[str, int]  # with the depth of the lists round it

SITES_RECURSION_LIMIT = 550_000
MOST_NODES = 5_000_000  # any more are taken for a cycle


class ListNode:
    def __init__(self, val: Any = 0, next: Optional["ListNode"] = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: Any = 0, left: Optional["TreeNode"] = None,
                 right: Optional["TreeNode"] = None) -> None:
        self.val = val
        self.left = left
        self.right = right


def list_of(values: list[Any], make: Callable[[Any], Any]) -> Any:
    head = None
    for value in reversed(values):
        node = make(value)
        node.next, head = head, node
    return head


def tree_of(values: list[Any], make: Callable[[Any], Any]) -> Any:
    nodes = [None if value is None else make(value) for value in values]
    children = iter(nodes[1:])
    for node in nodes:
        if node is not None:
            node.left, node.right = next(children, None), next(children, None)
    return nodes[0] if nodes else None


def argument_of(value: Any, kind: Kind, names: dict[str, Any]) -> Any:
    name, depth = kind
    if name not in ("list", "tree"):
        return value
    if depth > 0:
        return [argument_of(inner, (name, depth - 1), names) for inner in value]
    if name == "list":
        return list_of(value, names.get("ListNode", ListNode))
    return tree_of(value, names.get("TreeNode", TreeNode))


def values_of_nodes(first: Any) -> list[Any]:
    """Level by level for a tree, with None for a missing child."""
    is_a_tree = hasattr(first, "left")
    nodes = [first]
    for node in nodes:
        if node is not None:
            nodes += (node.left, node.right) if is_a_tree else (node.next,)
        if len(nodes) > MOST_NODES:
            sys.exit("the nodes that were returned have a cycle")
    while nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.val for node in nodes]


def as_json(thing: Any) -> Any:
    if hasattr(thing, "val"):
        return values_of_nodes(thing)
    return thing.tolist() if hasattr(thing, "tolist") else list(thing)


def as_declared(result: Any, kind: Kind) -> Any:
    name, depth = kind
    if depth > 0 and name in ("list", "tree", "truth") and result is not None:
        return [as_declared(inner, (name, depth - 1)) for inner in result]
    if depth == 0 and name in ("list", "tree") and result is None:
        return []
    if depth == 0 and name == "truth":
        return bool(result)
    return int(result) if name == "integer" and isinstance(result, bool) else result


ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=as_json)


class Caller:
    def __init__(self, names: dict[str, Any], plan: dict[str, Any]) -> None:
        self.names = names
        self.plan = plan
        self.nanoseconds = 0

    def call(self, function: Callable[..., Any], name: str, values: list[Any]) -> Any:
        kinds = self.plan["functions"][name]
        if len(values) != len(kinds["takes"]):
            sys.exit(f"{name} takes {len(kinds['takes'])} arguments, but got {len(values)}")
        arguments = [argument_of(*pair, self.names) for pair in zip(values, kinds["takes"])]
        start = perf_counter_ns()
        result = function(*arguments)
        self.nanoseconds += perf_counter_ns() - start
        if kinds["gives"][0] == "nothing" and not self.plan["driven"]:
            return as_declared(arguments[0], kinds["takes"][0])
        return as_declared(result, kinds["gives"])

    def run(self, values: list[Any]) -> str:
        owner, entry = self.plan["class"], self.plan["entry"]
        if not self.plan["driven"]:
            function = getattr(self.names[owner](), entry) if owner else self.names[entry]
            return ENCODER.encode(self.call(function, entry, values))
        methods, arguments = values
        driven = self.call(self.names[owner], entry, arguments[0])
        # Each is written at once, since a later call may change it.
        results = [ENCODER.encode(self.call(getattr(driven, name), name, its))
                   for name, its in zip(methods[1:], arguments[1:])]
        return "[" + ",".join(["null", *results]) + "]"


def sharklab_call(names: dict[str, Any], plan: dict[str, Any]) -> None:
    caller = Caller(names, plan)
    result = caller.run([json.loads(line) for line in sys.stdin if line.strip()])
    sys.stdout.write(f"\n@sharklab-returned {caller.nanoseconds} {result}\n")


def supply_names(module_names: list[str]) -> None:
    supplied: dict[str, Any] = {"ListNode": ListNode, "TreeNode": TreeNode}
    modules = {}
    for name in module_names:
        try:
            module = modules[name] = __import__(name)
        except ImportError:
            continue  # the program will say which name it lacks
        public = getattr(module, "__all__", [own for own in vars(module) if own[0] != "_"])
        supplied.update((own, getattr(module, own)) for own in public)
    for name, thing in {**supplied, **modules}.items():
        vars(builtins).setdefault(name, thing)
    sys.setrecursionlimit(SITES_RECURSION_LIMIT)


def main() -> None:
    _, supply, *sys.argv = sys.argv
    debugs = sys.argv[0] == "--debug"
    path = sys.argv[debugs]
    if supply != "-":
        supply_names(supply.split(","))
    vars(builtins)["sharklab_call"] = sharklab_call
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as script:
        code = compile(script.read(), path, "exec")
    names = {"__name__": "__main__", "__file__": path}
    if debugs:
        import pdb
        pdb.Pdb(stdin=open(3), stdout=sys.stdout).run(code, names)
    else:
        exec(code, names)


if __name__ == "__main__":
    main()
