"""Gives a main to a file that only defines check() or interact().

It is appended to that file, and speaks by testlib's convention.
"""


def _sharklab_main() -> None:
    import sys
    import traceback
    from typing import Any, Callable, NoReturn

    wrong_answer, helper_failed = 1, 3
    # What reading a malformed output raises.
    misreadings = (ValueError, IndexError, KeyError, StopIteration, EOFError, BrokenPipeError)

    def leave(code: int, reason: str) -> NoReturn:
        print(reason, file=sys.stderr)
        sys.exit(code)

    def text_of(place: int) -> str:
        with open(sys.argv[place], encoding="utf-8", errors="replace") as file:
            return file.read()

    def reason_of(error: BaseException) -> str:
        own = [frame for frame in traceback.extract_tb(error.__traceback__)
               if frame.filename == _sharklab_main.__code__.co_filename]
        where = f"line {own[-1].lineno}, {own[-1].line}"
        if isinstance(error, AssertionError):
            return str(error) or where
        return f"{type(error).__name__}: {error} ({where})"

    def rule(call: Callable[[], Any], is_sound: Callable[[], bool]) -> None:
        try:
            result = call()
        except AssertionError as error:
            leave(wrong_answer, reason_of(error))
        except misreadings as error:
            if not is_sound():
                raise
            leave(wrong_answer, reason_of(error))
        if result is False:
            leave(wrong_answer, "it returned False")
        if result is not None and result is not True:
            leave(helper_failed, f"it returned {result!r}; to reject, use assert or return False")

    class Input(str):
        """The test's text. It hides the built-in input(), so it can be called in its place."""

        def __call__(self) -> str:
            line = sys.stdin.readline()
            if not line:
                raise EOFError("the program stopped talking")
            return line.rstrip("\r\n")

    functions = globals()
    test = text_of(1)
    if "interact" in functions:
        sys.stdout.reconfigure(line_buffering=True)  # type: ignore[attr-defined]
        rule(lambda: functions["interact"](Input(test)), lambda: True)
        return
    output, answer = text_of(2), text_of(3)

    def takes_the_answer() -> bool:
        try:
            functions["check"](test, answer, answer)
        except Exception:
            return False
        return True

    rule(lambda: functions["check"](test, output, answer), takes_the_answer)


_sharklab_main()
