"""Answers each of the editor's requests. pygls turns a fault in one into its error reply."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException

from rulewright.frontends.editor import completions
from rulewright.frontends.editor.dice_hover import describe_dice
from rulewright.frontends.editor.renaming import Search
from rulewright.frontends.editor.server import path_of
from rulewright.frontends.editor.server import server as server
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.shell.scripts import run_example
from rulewright.interpreter.source.diagnostics import Problems
from rulewright.interpreter.source.files import YAML_SUFFIXES
from rulewright.interpreter.tools.editor import hover
from rulewright.interpreter.tools.editor.colours import COLOURS, colours
from rulewright.interpreter.tools.editor.drift import Place
from rulewright.interpreter.tools.editor.fixes import fix_for
from rulewright.interpreter.tools.editor.outline import Heading, outline
from rulewright.interpreter.tools.editor.references import definition
from rulewright.interpreter.tools.editor.rename import require_renamable
from rulewright.interpreter.tools.editor.view import View

RUN_EXAMPLE, CHECK = "rulewright.runExample", "rulewright.check"
_KEEP, _DROP = "Keep it as an alias", "Drop it"
_SIDE_THREAD = ThreadPoolExecutor(1)
_T = TypeVar("_T")
files, messages = server.files, server.messages


class Refusal(JsonRpcException):
    """An answer for the user, which is no fault of the server's."""


def _is_fault(record: logging.LogRecord) -> bool:
    is_refusal = record.exc_info and isinstance(record.exc_info[1], Refusal)
    return record.levelno >= logging.ERROR and not is_refusal


logging.getLogger("pygls.protocol.json_rpc").addFilter(_is_fault)


class _At(NamedTuple):
    view: View
    path: str
    offset: int


async def _at(document: lsp.TextDocumentIdentifier, position: lsp.Position) -> _At | None:
    path = path_of(document.uri)
    view = await files.view_of(path)
    return _At(view, path, messages.offset(view.buffers[path], position)) if view else None


@server.feature(
    lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=[".", "(", "["])
)
async def _complete(params: lsp.CompletionParams) -> lsp.CompletionList | None:
    path = path_of(params.text_document.uri)
    book, file = await files.book_of(path), files.buffers.get(path)
    # Other YAML is left alone, but a file with no key yet may be about to become a rulebook.
    if file is None or path.endswith(".po") or (book is None and ":" in file.text):
        return None
    offset = messages.offset(file, params.position)
    model = (book and book.model) or completions.empty_model()
    return messages.completions(file, offset, completions.choices(model, file, offset))


@server.feature(lsp.TEXT_DOCUMENT_HOVER)
async def _hover(params: lsp.HoverParams) -> lsp.Hover | None:
    if not (at := await _at(params.text_document, params.position)):
        return None
    found: tuple[Place, str] | None
    if named := at.view.mention_at(at.path, at.offset):
        found = named[0], hover.describe(at.view.book, named[1].meant)
    else:
        found = describe_dice(*at) or hover.describe_key(at.view.buffers[at.path], at.offset)
    if found is None:
        return None
    return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.Markdown, found[1]), messages.range(found[0]))


@server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
async def _definition(params: lsp.DefinitionParams) -> lsp.Location | None:
    at = await _at(params.text_document, params.position)
    place = at and definition(*at)
    return messages.location(place) if place else None


@server.feature(lsp.TEXT_DOCUMENT_REFERENCES)
async def _references(params: lsp.ReferenceParams) -> list[lsp.Location]:
    await files.checked()
    at = await _at(params.text_document, params.position)
    if not at or not (named := at.view.mention_at(at.path, at.offset)):
        return []
    found = await files.in_thread(lambda: Search(files, at.view, named).references())
    wanted = (p for p, m in found.values() if params.context.include_declaration or not m.declares)
    return list(map(messages.location, wanted))


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        message = "; ".join(filter(None, (error.message, error.hint)))
        raise Refusal(message, lsp.LSPErrorCodes.RequestFailed) from None


@server.feature(lsp.TEXT_DOCUMENT_PREPARE_RENAME)
async def _prepare_rename(params: lsp.PrepareRenameParams) -> lsp.Range | None:
    await files.checked()
    if not (at := await _at(params.text_document, params.position)):
        return None
    with _refusals():
        return messages.range(require_renamable(at.view.mention_at(at.path, at.offset))[0])


@server.feature(lsp.TEXT_DOCUMENT_RENAME)
async def _rename(params: lsp.RenameParams) -> lsp.WorkspaceEdit | None:
    await files.checked()
    if not (at := await _at(params.text_document, params.position)):
        return None
    with _refusals():
        named = require_renamable(at.view.mention_at(at.path, at.offset))
        if params.new_name == named[1].name:
            return None
        edits, alias = await files.in_thread(
            lambda: Search(files, at.view, named).rename(params.new_name)
        )
        if alias and await _keeps_alias(named[1].name):
            edits += alias
        if files.buffers is not at.view.buffers:
            raise UsageError("a file was changed meanwhile", "rename it again")
    return messages.edit(edits)


async def _keeps_alias(name: str) -> bool:
    window = server.client_capabilities.window
    if not (window and window.show_message):
        return False
    question = f"Should `{name}` go on working at the table and in scripts?"
    choices = [lsp.MessageActionItem(_KEEP), lsp.MessageActionItem(_DROP)]
    answer = await server.window_show_message_request_async(
        lsp.ShowMessageRequestParams(lsp.MessageType.Info, question, choices)
    )
    return answer is not None and answer.title == _KEEP


async def _aside(work: Callable[[], _T]) -> _T:
    """An editor asks for these unbidden, and in a big file they must not hold completion up."""
    return await asyncio.wrap_future(_SIDE_THREAD.submit(work))


async def _outline(uri: str) -> list[Heading]:
    """Of the text as it is; while that is broken, of the last that was not."""
    path = path_of(uri)
    book, file = await files.book_of(path), files.buffers.get(path)
    if not (book and file and path.lower().endswith(YAML_SUFFIXES)):
        return []
    last, buffers = book.model.roots.get(path) if book.model else None, files.buffers
    return await _aside(lambda: outline(files.parses.parse(file, Problems()) or last, buffers))


@server.feature(lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
async def _symbols(params: lsp.DocumentSymbolParams) -> list[lsp.DocumentSymbol]:
    return list(map(messages.symbol, await _outline(params.text_document.uri)))


@server.feature(lsp.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, lsp.SemanticTokensLegend([*COLOURS], []))
async def _tokens(params: lsp.SemanticTokensParams) -> lsp.SemanticTokens:
    path = path_of(params.text_document.uri)
    view = await files.view_of(path)
    return await _aside(lambda: messages.tokens(colours(view, path) if view else ()))


async def _examples(uri: str) -> list[tuple[Heading, lsp.Command]]:
    sections = (section for section in await _outline(uri) if section.name == "examples")
    examples = (example for section in sections for example in section.inner)
    return [
        (each, lsp.Command("Run example", RUN_EXAMPLE, arguments=[uri, each.name]))
        for each in examples
    ]


@server.feature(lsp.TEXT_DOCUMENT_CODE_LENS)
async def _lenses(params: lsp.CodeLensParams) -> list[lsp.CodeLens]:
    found = await _examples(params.text_document.uri)
    return [lsp.CodeLens(messages.range(example.place), command) for example, command in found]


@server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION)
async def _actions(params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    uri, path = params.text_document.uri, path_of(params.text_document.uri)
    lines = range(params.range.start.line, params.range.end.line + 1)
    examples = await _examples(uri)
    actions: dict[object, lsp.CodeAction] = {}
    for place, found in files.findings():
        is_here = place.file.path == path and messages.range(place).start.line in lines
        if is_here and (fix := fix_for(found, place)):
            actions[fix.place.key, fix.text] = lsp.CodeAction(
                title=f"Change `{fix.place.text}` to `{fix.text}`",
                kind=lsp.CodeActionKind.QuickFix,
                diagnostics=[messages.diagnostic((place, found))],
                is_preferred=True,
                edit=messages.edit([fix]),
            )
    for example, command in examples:
        whole = messages.range(example.whole)
        if whole.start.line <= lines.start <= whole.end.line and not params.context.only:
            actions[example.name] = lsp.CodeAction(command.title, command=command)
    return list(actions.values())


@server.command(RUN_EXAMPLE)
async def _run_example(uri: str, name: str) -> dict[str, object]:
    await files.checked()
    book = await files.book_of(path_of(uri))
    model = book and book.load.model

    def run() -> str:
        if not model or not (rules := model.rules):
            return "cannot run until the rulebook's errors are mended"
        if name not in model.book.examples:
            return "is no longer there"
        _, error, line = run_example(rules, model.book.examples[name])
        return f"fails on line {line.line}: {error.message}" if error and line else "passes"

    said = await files.in_thread(run)
    sort = lsp.MessageType.Info if said == "passes" else lsp.MessageType.Warning
    # An editor may make a link of `[text](address)` in a message.
    message = f"The example `{name}` {said}".replace("](", "] (")
    server.window_show_message(lsp.ShowMessageParams(sort, message))
    return {"ok": said == "passes", "message": message}


@server.command(CHECK)
async def _check() -> None:
    """Reads the disk again, and replies once every finding has been sent."""
    files.recheck()
    await files.finished()
