"""The warm host for Python and PyPy: host.py PROGRAM USERS_FOLDER.

One interpreter runs the program's compiled code again and again, each time as a fresh __main__,
and puts back whatever the last case changed. The protocol is in protocol.h.
"""
import _thread
import atexit
import builtins
import contextvars
import dis
import gc
import importlib.util
import os
import struct
import sys
from io import BufferedReader, BufferedWriter, FileIO, TextIOWrapper
from os import closerange, dup2, fstat, ftruncate, lseek, pread, pwrite
from resource import RUSAGE_SELF, getrusage
from time import perf_counter_ns, process_time_ns
from types import CodeType, ModuleType
from typing import Any, Callable, Iterator, NoReturn, Optional

REQUESTS, REPLIES = 3, 4
KEPT = 40  # descriptor n is kept at KEPT + n, out of the program's way
# A program that names one of these may change the process beyond repair.
LASTING_NAMES = {"alarm", "chdir", "fork", "setitimer", "signal", "addaudithook", "process_time"}
# Unless it names this too, as sharklab's own do if they put back what they change.
TIDY_NAME = "SHARKLAB_TIDIES_UP"
# One that names none of these leaves the descriptors alone, and has no finalizers.
UNTIDY_NAMES = {"open", "close", "closerange", "dup", "dup2", "fdopen", "FileIO", "__del__", "eval",
                "exec", "weakref", "Path", "fileinput"}
COUNTS_REFERENCES = hasattr(sys, "getrefcount")  # PyPy does not, and its collections are slow

PAIR = struct.Struct("=II")  # HostCase and HostReply
REQUEST = struct.Struct("=IIQ")
RESULT = struct.Struct("=IIQQ")
LEFT_THREADS, LEFT_SETTINGS = 1, 2
TIME_TO_TAKE_MEMORY = 200_000  # in nanoseconds; a quicker case cannot have touched much

get_recursion_limit, set_recursion_limit = sys.getrecursionlimit, sys.setrecursionlimit


class HardExit(BaseException):
    """Unwinds a program that has called os._exit."""


def all_code(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from all_code(constant)


def recursion_room() -> int:
    try:
        return 1 + recursion_room()
    except RecursionError:
        return 1


class Snapshot:
    """The modules, classes and containers that a program can reach by the names it uses."""

    def __init__(self, code: CodeType, users_folder: str) -> None:
        self.users_folder = users_folder
        self.names = {"builtins", "sys"}
        for part in all_code(code):
            for word in (*part.co_names, *part.co_consts):
                if isinstance(word, str):
                    self.names.update(word.split("."))
        self.imports_users_module = False
        self.preload(code)
        self.dicts: list[tuple[dict[Any, Any], dict[Any, Any]]] = []
        self.lists: list[tuple[list[Any], list[Any]]] = []
        self.classes: list[tuple[type, dict[str, Any]]] = []
        self.modules: dict[str, ModuleType] = {}

    def is_users(self, path: Optional[str]) -> bool:
        return (path or "").startswith(self.users_folder + "/") and "-packages/" not in (path or "")

    def preload(self, code: CodeType) -> None:
        """Loads the packages that the program imports; their submodules come and go with a case."""
        for part in all_code(code):
            for step in dis.get_instructions(part):
                if step.opname != "IMPORT_NAME" or not step.argval:
                    continue
                package = step.argval.partition(".")[0]
                spec = None if package in sys.modules else importlib.util.find_spec(package)
                if spec and self.is_users(spec.origin):
                    self.imports_users_module = True
                elif spec:
                    __import__(package)

    def take(self) -> None:
        seen = {id(sys.modules)}
        waiting: list[object] = [sys.modules[name] for name in self.names if name in sys.modules]
        while waiting:
            thing = waiting.pop()
            if id(thing) in seen:
                continue
            seen.add(id(thing))
            if isinstance(thing, ModuleType):
                waiting.append(vars(thing))
                waiting += [value for name, value in vars(thing).items() if name in self.names]
            elif thing is os.environ:
                waiting.append(vars(thing)["_data"])
            elif isinstance(thing, dict):
                self.dicts.append((thing, thing.copy()))
            elif isinstance(thing, list):
                self.lists.append((thing, thing.copy()))
            elif isinstance(thing, type) and thing.__flags__ & 1 << 9:  # not built in
                self.classes.append((thing, dict(vars(thing))))
        # The rest of restore() relies on the builtins.
        self.dicts.sort(key=lambda pair: pair[0] is not vars(builtins))
        self.modules = sys.modules.copy()

    def restore(self) -> None:
        for table, saved in self.dicts:
            if table != saved:
                table.update(saved)
                for key in table.keys() - saved.keys():
                    del table[key]
        for items, saved_items in self.lists:
            items[:] = saved_items
        for cls, members in self.classes:
            if vars(cls) != members:
                for name in vars(cls).keys() - members.keys():
                    delattr(cls, name)
                for name, member in members.items():
                    if vars(cls).get(name) is not member:
                        setattr(cls, name, member)
        if sys.modules != self.modules:
            self.forget_imports()

    def forget_imports(self) -> None:
        for name in sys.modules.keys() - self.modules.keys():
            module = sys.modules[name]
            package, _, last = name.rpartition(".")
            if last in self.names or self.is_users(getattr(module, "__file__", None)):
                del sys.modules[name]
                if package in sys.modules:
                    vars(sys.modules[package]).pop(last, None)
            else:  # the standard library's own doing, and slow to repeat
                self.modules[name] = module
        sys.modules.update(self.modules)


class Host:
    def __init__(self, path: str, users_folder: str) -> None:
        self.path = path
        with open(path, "rb") as source:
            self.code = compile(source.read(), path, "exec", dont_inherit=True)
        sys.path[0] = os.path.dirname(path)
        self.snapshot = Snapshot(self.code, users_folder)
        names = self.snapshot.names
        self.untidy = self.snapshot.imports_users_module or not UNTIDY_NAMES.isdisjoint(names)
        self.lasting = not LASTING_NAMES.isdisjoint(names) and TIDY_NAME not in names
        self.hard_exit: Optional[tuple[int, bytes]] = None
        self.own_main = sys.modules["__main__"]
        self.own_streams = sys.stdin, sys.stdout, sys.stderr
        self.encoding = sys.stdin.encoding, sys.stdin.errors, "\n"
        self.recursion_limit = get_recursion_limit()
        self.own_frames = 0
        self.resets: list[Callable[[], object]] = []

    def match_recursion_limit(self) -> None:
        # The program must get as deep as it would alone, though the host's frames lie beneath it.
        probe = {"room": recursion_room}
        self.execute(compile("room = room()", "", "exec"), probe)
        self.own_frames = self.recursion_limit - int(str(probe["room"])) - 1
        set_recursion_limit(self.recursion_limit + self.own_frames)
        vars(sys)["getrecursionlimit"] = lambda: get_recursion_limit() - self.own_frames
        vars(sys)["setrecursionlimit"] = lambda limit: set_recursion_limit(
            min(limit + self.own_frames, 2**31 - 1)
        )

    def prepare(self) -> None:
        if COUNTS_REFERENCES:  # PyPy's limit is one of bytes
            self.match_recursion_limit()
        vars(os)["_exit"] = self.exit_hard
        self.plan_resets()
        self.snapshot.take()
        gc.collect()
        if COUNTS_REFERENCES:
            gc.freeze()  # makes each later collection cheap

    def plan_resets(self) -> None:
        """Settings that live outside any dict, for a program that names their setter."""
        for owner, setter, getter in [
            (gc, "set_threshold", "get_threshold"),
            (sys, "set_int_max_str_digits", "get_int_max_str_digits"),
            (sys, "setswitchinterval", "getswitchinterval"),
            (sys, "settrace", "gettrace"),
            (sys, "setprofile", "getprofile"),
            (_thread, "stack_size", "stack_size"),
        ]:
            if setter in self.snapshot.names and hasattr(owner, setter):
                self.plan_reset(getattr(owner, setter), getattr(owner, getter)())
        self.plan_reset(set_recursion_limit, get_recursion_limit())
        self.resets.append(gc.enable)
        if "random" in self.snapshot.names and "random" in sys.modules:
            self.resets.append(sys.modules["random"].seed)

    def plan_reset(self, setter: Callable[..., object], value: object) -> None:
        values = value if isinstance(value, tuple) else (value,)
        self.resets.append(lambda: setter(*values))

    @staticmethod
    def output() -> bytes:
        return pread(KEPT + 1, fstat(KEPT + 1).st_size, 0)

    def exit_hard(self, status: int) -> NoReturn:
        self.hard_exit = self.hard_exit or (status & 0xFF, self.output())
        raise HardExit

    @staticmethod
    def execute(code: CodeType, variables: dict[str, Any]) -> int:
        try:
            contextvars.Context().run(exec, code, variables)
        except SystemExit as stop:
            return stop.code & 0xFF if isinstance(stop.code, int) else int(stop.code is not None)
        except BaseException:
            return 1
        return 0

    @staticmethod
    def flushed(*streams: Any) -> bool:
        try:
            for stream in streams:
                if stream is not None and not getattr(stream, "closed", False):
                    stream.flush()
        except ValueError:  # detached, and flushed by whatever took its buffer
            pass
        except Exception:
            return False
        return True

    def finish(self) -> bool:
        """Does what the interpreter does before it tears modules down."""
        threading = sys.modules.get("threading")
        while threading and _thread._count() and not self.hard_exit:
            own = threading.current_thread()
            waited = [t for t in threading.enumerate() if t is not own and not t.daemon]
            if not waited:
                break
            waited[0].join(0.01)
        if atexit._ncallbacks():
            atexit._run_exitfuncs()
        return self.flushed(sys.stdout)

    def run_case(self, arguments: list[str], text: bytes) -> bytes:
        if self.untidy:
            closerange(3, KEPT)
            for fd in 0, 1, 2:
                dup2(KEPT + fd, fd)
        pwrite(0, text, 0)
        ftruncate(0, len(text))
        ftruncate(1, 0)
        lseek(0, 0, 0)
        lseek(1, 0, 0)
        module = sys.modules["__main__"] = ModuleType("__main__")
        variables = vars(module)
        variables.update(__file__=self.path, __builtins__=builtins)
        reader = BufferedReader(FileIO(0, "r", False))
        writer = BufferedWriter(FileIO(1, "w", False))
        stdin = TextIOWrapper(reader, *self.encoding)
        stdout = TextIOWrapper(writer, *self.encoding)
        system = vars(sys)
        own_argv = sys.argv
        system.update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)
        sys.argv = [self.path, *arguments]
        self.hard_exit = None

        start = process_time_ns()
        status = self.execute(self.code, variables)
        status = status if self.finish() else 1
        elapsed = process_time_ns() - start
        peak = getrusage(RUSAGE_SELF).ru_maxrss * 1024 if elapsed > TIME_TO_TAKE_MEMORY else 0

        # Finalizers may print or close a descriptor, so they must run within their own case.
        for name in [*variables]:
            if name != "__builtins__":
                variables[name] = None
        if self.untidy or (COUNTS_REFERENCES and elapsed > TIME_TO_TAKE_MEMORY):
            gc.collect()
        self.flushed(sys.stdout, stdout)
        own_in, own_out, own_err = self.own_streams
        system.update(stdin=own_in, __stdin__=own_in, stdout=own_out, __stdout__=own_out)
        system.update(stderr=own_err, argv=own_argv)
        sys.modules["__main__"] = self.own_main
        self.snapshot.restore()
        for reset in self.resets:
            reset()
        status, output = self.hard_exit or (status, self.output())
        return RESULT.pack(status, len(output), elapsed, peak) + output

    def left_behind(self) -> int:
        if _thread._count() > 0:
            return LEFT_THREADS
        return LEFT_SETTINGS if self.lasting or self.own_streams[2].closed else 0

    def run_batch(self, request: bytes, enough: int) -> tuple[list[bytes], int]:
        records: list[bytes] = []
        start = perf_counter_ns()
        at = 0
        while at < len(request) and (at == 0 or perf_counter_ns() - start < enough):
            argument_bytes, input_bytes = PAIR.unpack_from(request, at)
            text = at + PAIR.size + argument_bytes
            arguments = [os.fsdecode(word) for word in request[at + PAIR.size:text].split(b"\0")]
            at = text + input_bytes
            records.append(self.run_case(arguments[:-1], request[text:at]))
            if left := self.left_behind():
                return records, left
        return records, 0


def serve(host: Host) -> None:
    for fd in range(REPLIES + 1):
        dup2(fd, KEPT + fd, inheritable=False)
    requests, replies = open(KEPT + REQUESTS, "rb"), open(KEPT + REPLIES, "wb")
    host.prepare()
    records: list[bytes] = []
    retire = 0
    while True:
        replies.write(PAIR.pack(sum(map(len, records)), retire) + b"".join(records))
        replies.flush()
        length, _, enough = REQUEST.unpack(requests.read(REQUEST.size))
        records, retire = host.run_batch(requests.read(length), enough)


if __name__ == "__main__":
    serve(Host(sys.argv[1], sys.argv[2]))
