"""Checks a preset's values and starting features."""

from __future__ import annotations

import re

from rulewright.interpreter.check import calls, instances, map_keys
from rulewright.interpreter.check.checker import Checker, own
from rulewright.interpreter.model import ir, symbols
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.source.diagnostics import Mistake, Problems
from rulewright.interpreter.source.nodes import Node, Scalar, Sequence

_READS_SELF = re.compile(r"\bself *[.\[,)]")


def check_preset(checker: Checker, preset: symbols.Preset) -> None:
    for path, declared in preset.declared.section("(values)").items():
        if calls.lists_features(preset.kind, path):
            preset.features = _starting_features(checker, preset, declared.values.get("value"))
            continue
        name, dot, key = path.partition(".")
        if meant := symbols.find(preset.kind.fields, name):
            name = meant.name
        others = tuple(s for s in preset.settings if s[:2] != (name, key if dot else None))
        if len(others) < len(preset.settings) and not declared.from_house_rule:
            message = f"`{name}{dot}{key}` is given twice"
            checker.problems.add("duplicate-key", message, declared.span, "keep one")
        preset.settings = others
        try:
            field = calls.settable(checker.scope((), Problems()), preset.kind, name, declared.span)
        except Mistake as mistake:
            checker.problems.append(mistake.diagnostic)
            continue
        if dot and field.type.tag is not Tag.MAP:
            message = f"`{name}` is {field.type.phrase}, which has no entries"
            checker.problems.add("type-mismatch", message, declared.span, f"set `{name}` whole")
            continue
        node = declared.values.get("value", declared.null)
        wanted = field.type.item if dot else field.type
        if dot:
            key = map_keys.spelt(checker.scope((), Problems()), field.type, key, declared.span)
        follows = isinstance(node, Scalar) and _READS_SELF.search(node.text)
        is_stat = field.role is symbols.Role.STAT and not dot
        given = [own(preset.kind.type, preset)] if follows and is_stat else []
        if value := checker.value(node, wanted, f"`{path}`", given, field):
            preset.settings += ((name, key if dot else None, value),)


def _starting_features(checker: Checker, preset: symbols.Preset, node: Node | None) -> symbols.Body:
    scope = checker.scope([own(preset.kind.type, preset)], checker.problems)
    who, lines = ir.Local(preset.declared.span, preset.kind.type, scope.given[0]), []
    for item in node.items if isinstance(node, Sequence) else filter(None, [node]):
        try:
            lines.append(instances.starting(scope, item, who))
        except Mistake as mistake:
            checker.problems.append(mistake.diagnostic)
    return symbols.Body(tuple(lines), tuple(scope.given), scope.frame_size)
