"""`python -m benchmarks.wide [PART...] [--seed N]` prints one table. Another seed gives other inputs."""

import argparse
from importlib import import_module

PARTS = ("commands", "api", "widget", "mail", "console")


def shown(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    print("| what | usual input | ten times that | ratio |\n|---|---|---|---|")
    for part in given.parts or PARTS:
        for name, usual, large in import_module(f"benchmarks.wide.{part}").measure(given.seed):
            rest = "| |" if large is None else f"{shown(large)} | {large / usual:.1f} |"
            print(f"| {part}: {name} | {shown(usual)} | {rest}", flush=True)


if __name__ == "__main__":
    main()
