"""Runs a program as `python program.py < input` would, and says how it ended."""

import ast
import builtins
import io
import json
import os
import sys
import threading
import traceback
import types

from tromino_probes import FILE, Tracer, with_probes

STREAMS = [os.dup(descriptor) for descriptor in (1, 2)]
BUILTINS = dict(vars(builtins))
set_recursion_limit = sys.setrecursionlimit

# There are no threads here. Solutions start one only for its larger stack.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None

program = {}


def load(source):
    """Compiles the program for the runs that follow. Returns its errors, as JSON."""
    try:
        program["plain"] = compile(source, FILE, "exec")
        program["traced"] = compile(with_probes(ast.parse(source)), FILE, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        text = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        place = {"line": getattr(error, "lineno", None), "column": getattr(error, "offset", None)}
        return json.dumps([{"text": text, **{name: at for name, at in place.items() if at}}])
    return "[]"


def open_streams(text, unbuffered):
    """Real descriptors, since programs also use `open(0)` and `os.read`, and may close them."""
    for descriptor, saved in enumerate(STREAMS, 1):
        os.dup2(saved, descriptor)
    with open("/tmp/input", "w") as file:
        file.write(text)
    descriptor = os.open("/tmp/input", os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)

    def writer(descriptor):
        raw = open(descriptor, "wb", buffering=0 if unbuffered else -1, closefd=False)
        return io.TextIOWrapper(raw, "utf-8", write_through=unbuffered)

    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = writer(1)
    sys.stderr = sys.__stderr__ = writer(2)
    return sys.stdout, sys.stderr


def mishap_of(error):
    if isinstance(error, SystemExit):
        if isinstance(error.code, int | None):
            return {"kind": "exit", "status": error.code} if error.code else None
        return {"kind": "abort", "text": str(error.code)[:300]}
    for kind, name in ((KeyboardInterrupt, "time"), (RecursionError, "recursion"), (MemoryError, "memory")):
        if isinstance(error, kind):
            return {"kind": name}
    return {"kind": "exception", "text": traceback.format_exception_only(error)[-1].strip()[:300]}


def line_of(error):
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    # The line that keeps calling says more than the one that happened to be running.
    if isinstance(error, RecursionError) and len(lines) > 1:
        return lines[-2]
    if lines:
        return lines[-1]
    return line_of(error.__context__) if error.__context__ else 0


def run(text, recorder, max_depth, stop_watching):
    streams = open_streams(text, unbuffered=recorder is not None)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = FILE
    sys.argv = [FILE]
    sys.setrecursionlimit = lambda limit: set_recursion_limit(min(max(limit, 100), max_depth - 100))
    set_recursion_limit(1000)
    tracer = recorder and Tracer(recorder, program["traced"], vars(main))
    ending = {}
    try:
        try:
            exec(program["traced" if tracer else "plain"], vars(main))
        finally:
            for stream in (sys.stdout, *streams):
                try:
                    stream.flush()
                except (OSError, ValueError, AttributeError):
                    pass
            stop_watching()
    except BaseException as error:
        stop_watching()
        ending = {"mishap": mishap_of(error), "line": line_of(error)}
    if tracer:
        ending["notes"] = tracer.finish()
    vars(main).clear()
    vars(builtins).update(BUILTINS)
    return json.dumps(ending)
