"""The server's life: it follows the editor's files, and sends findings as they change."""

from __future__ import annotations

import asyncio
import os
from typing import Any

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol
from pygls.uris import to_fs_path

from rulewright.frontends.editor.messages import Messages
from rulewright.frontends.editor.workspace import Workspace
from rulewright.interpreter import __version__

# An editor asks for completion just after the keystroke, and should not wait behind findings.
_AFTER_A_KEYSTROKE = 0.01


class _Protocol(LanguageServerProtocol):
    def structure_message(self, data: dict[str, Any]) -> Any:
        """pygls would leave a request that it cannot read with no reply."""
        try:
            return super().structure_message(data)
        except JsonRpcException as error:
            if "id" in data and "method" in data:
                self._send_response(data["id"], error=error.to_response_error())
            raise


class Server(LanguageServer):
    def __init__(self) -> None:
        # pygls would apply a partial change by lines that end at more than line breaks.
        super().__init__(
            "rulewright", __version__, lsp.TextDocumentSyncKind.Full, protocol_cls=_Protocol
        )
        self.files = Workspace(self.report)
        self.messages = Messages()
        self.has_shut_down = False
        self._sent: dict[str, list[lsp.Diagnostic]] = {}
        self._typed_in: set[str] = set()

    def report(self, has_new_models: bool = False) -> None:
        now: dict[str, list[lsp.Diagnostic]] = {path: [] for path in (*self._sent, *self._typed_in)}
        # A base's finding comes from each of its house rules too.
        unique = {(p.key, f.code, f.message): (p, f) for p, f in self.files.findings()}
        for key in sorted(unique):
            now.setdefault(key[0][0], []).append(self.messages.diagnostic(unique[key]))
        for path, found in now.items():
            if found != self._sent.get(path, []) or path in self._typed_in:
                uri = self.messages.uri(path)
                version = getattr(self.workspace.text_documents.get(uri), "version", None)
                params = lsp.PublishDiagnosticsParams(uri, found, version)
                self.text_document_publish_diagnostics(params)
        self._sent, self._typed_in = {path: found for path, found in now.items() if found}, set()
        wants = self.client_capabilities.workspace
        colours = wants.semantic_tokens if wants else None
        if has_new_models and colours and colours.refresh_support:
            self.workspace_semantic_tokens_refresh(None)

    def put(self, uri: str, text: str | None) -> None:
        if not (path := path_of(uri)):
            return
        self.messages.uris[path] = uri
        self.files.put(path, text)
        if self.files.owners.get(path) and text is not None:
            self._typed_in.add(path)
            asyncio.get_running_loop().call_later(_AFTER_A_KEYSTROKE, self._report_typing)

    def _report_typing(self) -> None:
        if self._typed_in:
            self.report()


def path_of(uri: str) -> str:
    """Empty for what is not a file."""
    path = to_fs_path(uri) if uri.startswith("file:") else None
    return os.path.abspath(path) if path else ""


server = Server()


@server.feature(lsp.INITIALIZED)
def _set_up(_: lsp.InitializedParams) -> None:
    server.messages.encoding = lsp.PositionEncodingKind(server.workspace.position_encoding).value
    _note_folders()


@server.feature(lsp.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
def _note_folders(_: lsp.DidChangeWorkspaceFoldersParams | None = None) -> None:
    workspace = server.workspace
    folders = [folder.uri for folder in workspace.folders.values()] or [workspace.root_uri or ""]
    server.files.roots = list(filter(None, map(path_of, folders)))


@server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
def _opened(params: lsp.DidOpenTextDocumentParams) -> None:
    server.put(params.text_document.uri, params.text_document.text)


@server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
def _changed(params: lsp.DidChangeTextDocumentParams) -> None:
    server.put(params.text_document.uri, params.content_changes[-1].text)


@server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def _closed(params: lsp.DidCloseTextDocumentParams) -> None:
    server.put(params.text_document.uri, None)


@server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
@server.feature(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _changed_on_disk(_: lsp.DidSaveTextDocumentParams | lsp.DidChangeWatchedFilesParams) -> None:
    server.files.recheck()


@server.feature(lsp.SHUTDOWN)
def _shut_down(_: None) -> None:
    server.has_shut_down = True
