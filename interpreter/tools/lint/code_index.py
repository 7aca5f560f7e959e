"""One pass over a rulebook's code, and the questions that several checks ask of it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from functools import cache, cached_property
from operator import or_
from typing import NamedTuple, TypeVar

from rulewright.interpreter.check.effects import AnyNode, CallGraph, Code, gathered, reached
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.ir import Logic
from rulewright.interpreter.model.operators import Op
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Field, Formula, Procedure, Symbol, Table
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.source.names import NAME, loose
from rulewright.interpreter.tools.lint.typos import is_typo, words

_N = TypeVar("_N", bound=AnyNode)


class Source(NamedTuple):
    """What a value depends on: `sort` is dice, field, option, local, call, or a test passed."""

    sort: str
    which: Hashable


class CodeIndex:
    """Unless `loaded`, the rulebook has mistakes, and code may be missing from it."""

    def __init__(self, book: Rulebook, loaded: bool, owned: Iterable[tuple[Symbol, Code]]) -> None:
        self.book = book
        self.loaded = loaded
        self.graph = CallGraph(book)
        self.fields_of = self.graph.fields_of
        self.code = list(owned)
        self.modified = {
            n for c in book.conditions.values() for n in c.declared.section("modifies")
        }
        self._children = cache(ir.children)
        self._nodes: dict[int, list[AnyNode]] = {}
        self._by_class: dict[type, list[AnyNode]] = {}
        self._behind_fields: dict[object, list[Code]] = {}
        for _, code in self.code:
            for node in self.nodes_of(code):
                self._by_class.setdefault(type(node), []).append(node)

    def borrow_from(self, whole: CodeIndex) -> None:
        """An index of one body takes what is known of the rest from that of all the code."""
        self._fields_read, self._compared_fields = whole._fields_read, whole._compared_fields

    def every(self, sort: type[_N]) -> list[_N]:
        return self._by_class.get(sort, [])  # type: ignore[return-value]

    def nodes_of(self, *codes: Code | None) -> list[AnyNode]:
        found: list[AnyNode] = []
        for code in filter(None, codes):
            if id(code) not in self._nodes:
                roots = (code.value,) if isinstance(code, Formula) else code.statements
                self._nodes[id(code)] = [node for root in roots for node in self.nodes_in(root)]
            found += self._nodes[id(code)]
        return found

    def nodes_in(self, root: AnyNode) -> list[AnyNode]:
        nodes = [root]
        for node in nodes:
            nodes += self._children(node)
        return nodes

    def parts_of(self, node: AnyNode) -> list[ir.Expression]:
        return [part for part in self._children(node) if isinstance(part, ir.Expression)]

    def is_sound(self, *codes: Code | None) -> bool:
        """Whether code was checked without a mistake."""
        return self.loaded or not any(map(_is_invalid, self.nodes_of(*codes)))

    def is_sound_node(self, root: AnyNode) -> bool:
        return self.loaded or not any(map(_is_invalid, self.nodes_in(root)))

    def runs(self, nodes: list[AnyNode]) -> Iterator[AnyNode]:
        """Nodes, and every node of the code that they call or read, however indirectly."""
        return reached(nodes, self._behind, self.nodes_of)

    def _behind(self, node: AnyNode, with_bounds: bool = True) -> list[Code]:
        if not isinstance(node, ir.FieldRead):
            return self.graph.called_by(node)
        key = node.who and node.who.type, node.field.name, node.aspect, with_bounds
        if key not in self._behind_fields:
            found = self._behind_fields[key] = self.graph.read_by(node)
            for field in self.fields_of(node):
                found += (t.guard for t in field.transitions if t.guard)
                found += (b for b in (field.minimum, field.maximum) if b and with_bounds)
        return self._behind_fields[key]

    def sources_of(self, test: ir.Expression) -> set[Source]:
        """The fields that a test depends on; a state depends on those that its guards read."""
        nodes = self.nodes_in(test)
        used = (code for node in nodes for code in self._used_by(node))
        return fields_in(nodes) | self._read_in(used)

    def _used_by(self, node: AnyNode) -> list[Code]:
        is_use = isinstance(node, ir.FieldRead | ir.Call)
        return self._behind(node, with_bounds=False) if is_use else []

    def _read_in(self, codes: Iterable[Code]) -> set[Source]:
        return set().union(*(self._fields_read.get(id(code), ()) for code in codes))

    @cached_property
    def _fields_read(self) -> dict[int, set[Source]]:
        """For each piece of code, the fields that it reads, however indirectly."""
        codes = (code for _, code in self.code)
        return gathered(codes, fields_in, self._used_by, or_, self.nodes_of)

    @cached_property
    def _compared_fields(self) -> set[Source]:
        return fields_in(node for test in self.every(ir.Compare) for node in self.nodes_in(test))

    def tested_before(self, procedure: Procedure) -> set[Source]:
        """The fields that a trigger, or a private procedure's callers, may have tested."""
        if procedure.private or self.book.procedures.get(procedure.name) is not procedure:
            return self._compared_fields
        return self._read_in(self.graph.around.get(procedure.name, ()))

    def changed_by_triggers(self, procedure: Procedure) -> set[str]:
        nodes = self.nodes_of(*self.graph.around.get(procedure.name, ()))
        places = (ir.root_of(node.target) for node in nodes if isinstance(node, ir.Assign))
        return {place.variable.name for place in places if isinstance(place, ir.Local)}

    def starting_values(self) -> Iterator[tuple[Field, str | None, ir.Expression]]:
        """What presets and `new` give a field, or the entry of it with a key."""
        for preset in self.book.presets.values():
            yield from ((preset.kind.fields[n], key, f.value) for n, key, f in preset.settings)
        for new in self.every(ir.New):
            yield from ((new.kind.fields[name], key, value) for name, key, value in new.settings)

    @cached_property
    def fallbacks(self) -> set[ir.Expression]:
        """What stands before a `??`, and so may miss."""
        found = [
            lazy.operands[0] for lazy in self.every(ir.Lazy) if lazy.operator is Logic.FALLBACK
        ]
        for node in found:
            if isinstance(node, ir.Item | ir.FieldRead | ir.Present | ir.Total):
                found += self.parts_of(node)[:1]  # what it looks into
        return set(found)

    @cached_property
    def tables_tested(self) -> set[Table]:
        """The tables that some code asks `key in table` of."""
        return {node.detail for node in self.every(ir.Operation) if node.operator is Op.HAS_ROW}

    @cached_property
    def _scripts(self) -> str:
        return "\n".join(example.text("play") for example in self.book.examples.values())

    @cached_property
    def _example_words(self) -> set[str]:
        return set(map(loose, set(words(self._scripts))))

    def in_examples(self, *names: str) -> bool:
        return any(loose(name) in self._example_words for name in names)

    def set_by_examples(self, field: str) -> list[str]:
        """The values that examples give a field directly, with `add` or `force`."""
        pattern = rf"(?m)^ *(?:add|force) .*\b{re.escape(field)} *= *({NAME})"
        return re.findall(pattern, self._scripts)

    @cached_property
    def _mentions(self) -> Counter[str]:
        return Counter(word for text in self.book.bundle.texts.values() for word in words(text))

    def is_written_once(self, name: str) -> bool:
        """For where the checked code may lack a use of the name, or have it misspelt."""
        others = (word for word in self._mentions if is_typo(word, name))
        return self._mentions[name] == 1 and not any(others)


def fields_in(nodes: Iterable[AnyNode]) -> set[Source]:
    return {Source("field", node.field.name) for node in nodes if isinstance(node, ir.FieldRead)}


def _is_invalid(node: AnyNode) -> bool:
    return isinstance(node, ir.Expression) and types.holds(node.type, Tag.INVALID)
