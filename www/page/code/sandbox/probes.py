"""Reports a running program's lines, calls, tests and writes to the recorder."""

import ast
import sys
import types

FILE = "program.py"
TOOL = sys.monitoring.DEBUGGER_ID
EVENTS = sys.monitoring.events
NEITHER = 2
# Stands in for a list, as the place that yielded values go.
YIELDED = -1

sys.monitoring.use_tool_id(TOOL, "tromino")


def probe(name, node, *more):
    call = ast.Call(ast.Name(f"__{name}__", ast.Load()), [node, *map(ast.Constant, more)], [])
    return ast.copy_location(call, node)


class Probes(ast.NodeTransformer):
    """Wraps expressions in calls that hand their value on, so the order of evaluation stays."""

    def visit_If(self, node):
        self.generic_visit(node)
        node.test = probe("test", node.test, node.test.lineno)
        return node

    visit_While = visit_IfExp = visit_If

    def visit_Compare(self, node):
        return probe("branch", self.generic_visit(node), node.lineno)

    def visit_For(self, node):
        self.generic_visit(node)
        node.iter = probe("branch", node.iter, node.lineno)
        return node

    def visit_Match(self, node):
        self.generic_visit(node)
        node.subject = probe("branch", node.subject, node.lineno)
        return node

    def visit_Subscript(self, node):
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Store):
            if isinstance(node.value, ast.Subscript):
                node.value.value = probe("rows", node.value.value)
            else:
                node.value = probe("items", node.value)
        return node

    def visit_Call(self, node):
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr == "append":
            node.func.value = probe("append", node.func.value)
        return node

    def visit_Yield(self, node):
        self.generic_visit(node)
        node.value = node.value and probe("yield", node.value)
        return node


def with_probes(tree):
    return ast.fix_missing_locations(Probes().visit(tree))


def number(value):
    """Equal values give equal numbers, and small whole numbers give themselves."""
    if isinstance(value, int | float) and abs(value) < 2**53:
        return value + 0
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 15:
        return int(value)
    if isinstance(value, str) and len(value) == 1:
        return ord(value)
    return hash(value) % 2**30 + 2**40 if isinstance(value, str) else 0


class Watched:
    """Stands in for what is being assigned into."""

    def __init__(self, target, report):
        self.target, self.report = target, report

    def __getitem__(self, index):
        return self.target[index]

    def __setitem__(self, index, value):
        self.target[index] = value
        self.report(index, number(value))


class WatchedRows:
    def __init__(self, target, tracer):
        self.target, self.tracer = target, tracer

    def __getitem__(self, row):
        return Watched(self.target[row], lambda col, value: self.tracer.store(self.target, row, col, value))


class Tracer:
    def __init__(self, recorder, code, names):
        self.recorder = recorder
        self.codes = {}
        self.functions = []
        self.arrays = {}
        self.shared_rows = False
        self.unwound = 0
        names.update(
            __test__=self.test,
            __branch__=self.branch,
            __rows__=lambda target: WatchedRows(target, self),
            __items__=lambda target: Watched(target, lambda index, value: self.slot(target, index, value)),
            __append__=lambda target: (recorder.append(self.identify(target)), target)[1],
            __yield__=lambda value: (recorder.append(YIELDED), value)[1],
        )
        callbacks = {
            EVENTS.LINE: lambda code, line: self.line(line),
            EVENTS.PY_START: self.enter,
            EVENTS.PY_RESUME: self.enter,
            EVENTS.PY_THROW: self.enter,
            EVENTS.PY_RETURN: self.leave,
            EVENTS.PY_YIELD: self.leave,
            EVENTS.PY_UNWIND: self.unwind,
        }
        for event, callback in callbacks.items():
            sys.monitoring.register_callback(TOOL, event, callback)
        # These two cannot be asked of one function alone.
        everywhere = EVENTS.PY_THROW | EVENTS.PY_UNWIND
        sys.monitoring.set_events(TOOL, everywhere)
        self.watch(code, sum(callbacks) - everywhere)

    def watch(self, code, events):
        if code.co_name != "<genexpr>":
            self.codes[id(code)] = len(self.functions)
            parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
            self.functions.append({"name": code.co_name, "line": code.co_firstlineno, "parameters": parameters})
            sys.monitoring.set_local_events(TOOL, code, events)
        for constant in code.co_consts:
            if isinstance(constant, types.CodeType):
                self.watch(constant, events)

    def finish(self):
        sys.monitoring.set_events(TOOL, 0)
        return {"functions": self.functions, "sharedRows": self.shared_rows}

    def line(self, line):
        self.catch_up()
        try:
            self.recorder.line(line)
        except Exception:
            raise KeyboardInterrupt from None

    def enter(self, code, *_):
        if (index := self.codes.get(id(code))) is not None:
            self.catch_up()
            self.recorder.enter(index)
            values = sys._getframe(1).f_locals
            for position, name in enumerate(self.functions[index]["parameters"]):
                if isinstance(value := values.get(name), int) and abs(value) < 2**53:
                    self.recorder.argument(position, int(value))

    def leave(self, *_):
        self.catch_up()
        self.recorder.leave()

    def unwind(self, code, *_):
        """An exception that ends the program leaves the stack in the trace as it was when raised."""
        if id(code) in self.codes:
            self.unwound += 1

    def catch_up(self):
        for _ in range(self.unwound):
            self.recorder.leave()
        self.unwound = 0

    def test(self, value, line):
        outcome = bool(value)
        self.recorder.test(line, int(outcome))
        return outcome

    def branch(self, value, line):
        self.recorder.test(line, NEITHER)
        return value

    def identify(self, target):
        """Holds on to it, so that no other object takes its place."""
        return self.arrays.setdefault(id(target), (len(self.arrays), target))[0]

    def store(self, target, row, col, value):
        if isinstance(row, int) and isinstance(col, int):
            if isinstance(target, list) and len(target) > 1 and target[-1] is target[-2]:
                self.shared_rows = True
            self.recorder.store(self.identify(target), number(row), number(col), value)

    def slot(self, target, index, value):
        if isinstance(index, tuple) and len(index) == 2:
            self.store(target, *index, value)
        elif isinstance(index, int):
            self.recorder.slot(self.identify(target), number(index), value)
