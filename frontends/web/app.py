"""The addresses that are served. Only the pages' own code is open to anyone without a seat."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Collection
from html import escape
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import HTTPConnection, Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from rulewright.frontends.web import languages, transfers
from rulewright.frontends.web.clients import REVOKED, Client
from rulewright.frontends.web.guards import OwnPagesOnly, is_local
from rulewright.frontends.web.hub import Hub
from rulewright.frontends.web.pages.labels import refusal
from rulewright.interpreter.game.actor import Viewer
from rulewright.interpreter.model.errors import past_limit
from rulewright.interpreter.shell.reports.sheet_data import Data
from rulewright.interpreter.source.diagnostics import RulewrightError
from rulewright.interpreter.source.phrases import Language, tr
from rulewright.interpreter.tools.exchange.sheet import MOST_BYTES

STATIC = Path(__file__).parent / "static"
_NO_SEAT = """<!doctype html><html lang="{}"><meta charset="utf-8"><title>Rulewright</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="/static/styles/base.css"><link rel="icon" href="/static/icon.svg">
<main class="notice"><h1>{}</h1><p>{}</p></main></html>"""


class Site:
    """`gms_lang` is the language that the command was given, which the GM's browser yields to."""

    def __init__(self, hub: Hub, gms_lang: str = "") -> None:
        self.hub, self.room, self.gms_lang = hub, hub.room, gms_lang

    def app(self, hosts: Collection[str]) -> ASGIApp:
        routes = [
            Route("/seat/{secret}", self.page),
            WebSocketRoute("/seat/{secret}/socket", self.socket),
            Route("/seat/{secret}/import", self._for_gm(self.upload), methods=["POST"]),
            Route("/seat/{secret}/files/{name}", self._for_gm(self.download)),
            Mount("/static", StaticFiles(directory=STATIC)),
            Route("/{anything:path}", self.no_seat),
        ]
        return OwnPagesOnly(Starlette(routes=routes), hosts)

    def _viewer(self, connection: HTTPConnection) -> Viewer | None:
        return self.room.seats.viewer_of(connection.path_params.get("secret", ""))

    def _wishes(self, connection: HTTPConnection) -> str:
        own = self.gms_lang if self._viewer(connection) == Viewer.GM else ""
        wishes = connection.query_params.get("lang"), own, connection.headers.get("accept-language")
        return ",".join(filter(None, wishes))

    def _language(self, connection: HTTPConnection) -> Language:
        session = self.room.session if self._viewer(connection) else None
        return languages.typed_language(
            languages.chosen(self._wishes(connection), session), session
        )

    async def page(self, request: Request) -> Response:
        is_seated = self._viewer(request) is not None
        return FileResponse(STATIC / "index.html") if is_seated else await self.no_seat(request)

    async def no_seat(self, request: Request) -> Response:
        with (language := self._language(request)).active():
            words = tr("This link does not work any more"), tr("Ask the GM for a new one.")
        return HTMLResponse(_NO_SEAT.format(*map(escape, (language.code, *words))), 403)

    async def socket(self, socket: WebSocket) -> None:
        # A browser tells a page nothing about a refused handshake, but it does give a close code.
        await socket.accept()
        if (viewer := self._viewer(socket)) is None:
            return await socket.close(REVOKED)
        client = Client(
            viewer, socket.path_params["secret"], self._wishes(socket), is_local(socket.scope)
        )
        client.focus = socket.query_params.get("look", "")
        return await self.hub.attend(socket, client)

    def _for_gm(
        self, respond: Callable[[Request], Awaitable[Response]]
    ) -> Callable[[Request], Awaitable[Response]]:
        async def guarded(request: Request) -> Response:
            if self._viewer(request) != Viewer.GM:
                return await self.no_seat(request)
            try:
                self.hub.require_pace(Viewer.GM)
                return await respond(request)
            except RulewrightError as error:
                with self._language(request).active():
                    return JSONResponse(refusal(error), 400)

        return guarded

    async def upload(self, request: Request) -> Response:
        data, query = bytearray(), request.query_params
        async for piece in request.stream():
            data += piece
            if len(data) > MOST_BYTES:
                raise past_limit(tr("this file is"), MOST_BYTES >> 20, "MB")

        def bring_in() -> Data:
            with self._language(request).active():
                return transfers.upload(
                    self.room, query.get("name", ""), bytes(data), query.get("key", "")
                )

        reply = await self.hub.in_game(bring_in)
        self.hub.refresh_soon()
        return JSONResponse(reply, 400 if "error" in reply else 200)

    async def download(self, request: Request) -> Response:
        if (name := request.path_params["name"]) not in transfers.DOWNLOADS:
            return await self.no_seat(request)
        lang = self._language(request).code
        data = await self.hub.in_game(transfers.download, self.room, name, lang)
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return Response(data, media_type="application/octet-stream", headers=headers)
