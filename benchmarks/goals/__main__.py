"""A model customer pursues goals, and code judges: `python -m benchmarks.goals`.

See docs/design/goal-benchmark.md.
"""

import argparse
import asyncio
import sys
from dataclasses import dataclass
from pathlib import Path

from benchmarks.goals.folder import ROLES, Folder
from benchmarks.goals.report import report
from benchmarks.goals.rounds import Round
from handrail.errors import Problem


@dataclass(frozen=True)
class Shard:
    index: int
    count: int

    def __contains__(self, number: int) -> bool:
        return (number - 1) % self.count == self.index - 1


def shard(text: str) -> Shard:
    index, count = map(int, text.split("/"))
    if not 1 <= index <= count:
        raise ValueError(text)
    return Shard(index, count)


def parser() -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(prog="python -m benchmarks.goals", description=__doc__)
    commands = made.add_subparsers(dest="command", required=True)
    play = commands.add_parser("play", help="play the goals as far as the folder's answers allow")
    following = commands.add_parser("next", help="take answers from stdin, and print the next requests")
    for each in (play, following):
        each.add_argument("folder", type=Path, help="the run's own")
        each.add_argument("--shard", type=shard, default="1/1", metavar="I/N", help="every Nth goal from I")
    play.add_argument("--goals", type=Path, required=True, help="a JSONL file")
    play.add_argument("--tau", type=Path, metavar="FOLDER", help="τ-bench's users, orders and products")
    play.add_argument("--agent", choices=["handrail", "no-model", "baseline"], default="handrail")
    play.add_argument("--only", nargs="+", default=[""], metavar="TEXT", help="ids that contain one of these")
    play.add_argument("--watch", action="store_true", help="keep running, and take answers as they come")
    play.add_argument("--live", action="store_true", help="ask Claude for the answers that are missing")
    following.add_argument("--role", choices=ROLES, required=True)
    following.add_argument("--fresh", action="store_true", help="take no answers, and print all in full")
    following.add_argument("--wait", type=float, default=500, metavar="SECONDS", help="for a request")
    commands.add_parser("report", help="give the figures").add_argument("folders", type=Path, nargs="+")
    return made


def play(options: argparse.Namespace) -> str:
    from benchmarks.goals import cases, player  # `next` is run often, and needs none of this

    chosen = [
        case
        for case in cases.read(options.goals, options.tau)
        if case.number in options.shard and any(text in case.id for text in options.only)
    ]
    if not chosen:
        raise Problem(f"no goal of {options.goals} is chosen")
    folder = Folder(options.folder)
    with folder.playing():
        asyncio.run(player.Player(folder, chosen, options.agent).run(options.watch, options.live))
    return report([folder])


def next_round(options: argparse.Namespace) -> str:
    reader = f"{options.shard.index}-of-{options.shard.count}"
    this = Round(Folder(options.folder), options.role, reader, options.shard.__contains__)
    if options.fresh:
        this.forget()
    return this.play("" if options.fresh or sys.stdin.isatty() else sys.stdin.read(), options.wait)


def main(arguments: list[str] | None = None) -> None:
    options = parser().parse_args(arguments)
    try:
        if options.command == "report":
            print(report([Folder(path) for path in options.folders]))
        else:
            print((play if options.command == "play" else next_round)(options))
    except Problem as problem:
        sys.exit(str(problem))


if __name__ == "__main__":
    main()
