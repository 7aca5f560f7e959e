"""Rewords ruamel's complaints for someone who has never read the YAML specification."""

from __future__ import annotations

import re
from collections.abc import Callable

from rulewright.interpreter.source.diagnostics import Diagnostic
from rulewright.interpreter.source.positions import SourceFile

_QUOTE_IT = "put quotes around the whole value, or write it on a line of its own"


def explain(error: Exception, file: SourceFile, in_file: Callable[[int], int]) -> Diagnostic:
    mark = getattr(error, "problem_mark", None)
    offset = in_file(mark.index if mark else 0)
    span = file.span(offset, offset + 1)
    line = file.line_text(span.line)
    problem = str(getattr(error, "problem", None) or error)
    context = str(getattr(error, "context", None) or "")
    opened = getattr(error, "context_mark", None)
    opening = file.span(at := in_file(opened.index), at + 1) if opened else span

    indent = line[: len(line) - len(line.lstrip())]
    is_misaligned = span.column == len(indent) + 1 or "not allowed here" in problem
    if is_misaligned and ": " not in line[: span.column - 1] and (odd := indent.strip(" ")):
        if "\t" in odd:
            message = "this line's tabs do not line it up with those above it"
            return Diagnostic("yaml-tab", message, span, "use spaces")
        message = f"this line is indented with a special space (U+{ord(odd[0]):04X})"
        return Diagnostic("yaml", message, span, "line it up with ordinary spaces")
    if "escape" in problem:
        hint = "write `\\\\`, or use single quotes"
        return Diagnostic("yaml", "in double quotes a backslash starts an escape", span, hint)
    if "quoted scalar" in context:
        return Diagnostic("yaml", "this quote is never closed", opening, "add the closing quote")
    if "flow" in context:
        if opening.line != span.line and span.text not in ("[", "{"):
            message = f"this `{opening.text}` is not closed where YAML expects"
            return Diagnostic("yaml", message, opening, f"close it, or {_QUOTE_IT}")
        message = f"inside `{{ }}` or `[ ]`, YAML takes this `{span.text}` for its own punctuation"
        return Diagnostic("yaml-quote", message, span, 'quote it, as in `{type: "list[text]"}`')
    if "mapping values are not allowed" in problem or "mapping keys are not" in problem:
        if re.search("[:：] *+｛", line[: span.column - 1]):
            return Diagnostic("yaml", "`｛` is a full-width bracket", span, "write `{ }`")
        if ": " in line[: span.column - 1]:
            message = "YAML reads the `: ` in this value as the start of another key"
            return Diagnostic("yaml-quote", message, span, f"{_QUOTE_IT} under `|`")
        hint = "line it up with its neighbours; if these lines are statements, start them with `|`"
        return Diagnostic("yaml", "this line is indented under a value", span, hint)
    if "could not find expected ':'" in problem:
        return Diagnostic("yaml", "this line has no `: `", opening, "write `key: value`")
    if start := re.match(r"""[^#]*?[-:：]\s++([{\["'@`%*&|>])""", line[: span.column]):
        message = f"YAML gives a value that starts with `{start[1]}` a meaning of its own"
        return Diagnostic("yaml-quote", message, span, "put quotes around the whole value")
    if "block" in context or "document start" in problem:
        hint = "indent it as far as the lines that it belongs with"
        return Diagnostic("yaml", "this line does not line up with those above it", span, hint)
    if "cannot start any token" in problem:
        message = f"YAML lets nothing start with `{span.text}`"
        return Diagnostic("yaml-quote", message, span, "put quotes around it")
    return Diagnostic("yaml", f"this is not valid YAML: {problem}", span, _QUOTE_IT)
