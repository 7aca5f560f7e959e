"""What a command has to show besides an entry in the log: `why`, `help`, or else its text."""

from __future__ import annotations

from rulewright.frontends.web.pages.labels import all_translated
from rulewright.interpreter.game.outcome import Outcome
from rulewright.interpreter.shell.reports.sheet_data import Data
from rulewright.interpreter.shell.text.explanations import outline
from rulewright.interpreter.shell.text.outcomes import draw_outcome


def report_of(outcome: Outcome) -> Data:
    report = outcome.report
    if outcome.command == "why":
        return {"why": outline(report)}
    if outcome.command != "help":
        return {"text": {"title": outcome.line, "text": draw_outcome(outcome)}}
    if "commands" in report:
        shown = ("title", "doc", "topics", "commands", "language")
        return {"help": all_translated({key: report[key] for key in shown})}
    return {"topics": all_translated([_topic(each) for each in (report, *report["also"])])}


def _topic(topic: Data) -> Data:
    pairs = {key: list(topic[key].items()) for key in ("facts", "parts")}
    shown = {key: topic[key] for key in ("name", "sort", "doc", "usage", "aliases", "ruling")}
    return shown | pairs
