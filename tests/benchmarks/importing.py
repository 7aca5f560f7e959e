"""Importing, exporting and converting 10,000 rows, against the same for 1,000.

Run it as `python tests/benchmarks/importing.py`. It exits with 1 if a ratio is over 10.5.
The small files are run ten times over, so both sides meet as much noise. The best round counts.
"""

import gc
import sys
import tempfile
import time
from contextlib import chdir
from pathlib import Path

from rulewright.interpreter.check.loading import load_rulebook
from rulewright.interpreter.compiler.rulebook import compile_rulebook
from rulewright.interpreter.game.actor import OWNER
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.shell.dispatch import play_line
from rulewright.interpreter.source.positions import SourceFile
from rulewright.interpreter.tools.exchange.sheet import Remarks
from rulewright.interpreter.tools.exchange.table_yaml import convert

RULEBOOK = Path(__file__).resolve().parent.parent / "samples" / "skirmish.yaml"
FEW, MANY, TARGET, ROUNDS = 1_000, 10_000, 10.5, 5


def seconds(work, *arguments):
    gc.collect()
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def play(session, line):
    session.actor = OWNER
    outcome = play_line(session, line)
    assert outcome.ok, outcome


def measure(rules, count):
    rows = "".join(f"f{number},3,1d6,2,g{number // 10}\n" for number in range(count))
    Path("party.csv").write_text(f"name,might,weapon,skills.blades,groups\n{rows}")
    full = Session.new(rules)
    play(full, "import party.csv")
    times = {}
    for file in ("out.csv", "out.json", "out.yaml"):
        times[f"export {file}"] = seconds(play, full, f"export {file} --force")
        times[f"import {file}"] = seconds(play, Session.new(rules), f"import {file}")
    table = SourceFile("table.csv", "".join(f"{n},result {n}\n" for n in range(1, count + 1)))
    times["table"] = seconds(convert, table, Remarks(), None, None, False)
    return times


def mean(rules, count, repeats):
    runs = [measure(rules, count) for _ in range(repeats)]
    return {job: sum(times[job] for times in runs) / repeats for job in runs[0]}


def main():
    rules = compile_rulebook(load_rulebook(str(RULEBOOK)))
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        rounds = [(mean(rules, FEW, MANY // FEW), measure(rules, MANY)) for _ in range(ROUNDS)]
    few, many = (
        {job: min(times[job] for times in side) for job in side[0]}
        for side in zip(*rounds, strict=True)
    )
    for job in few:
        print(f"{job:16} {few[job]:6.2f} s {many[job]:6.2f} s  ratio {many[job] / few[job]:.1f}")
    return any(many[job] / few[job] > TARGET for job in few)


if __name__ == "__main__":
    sys.exit(main())
