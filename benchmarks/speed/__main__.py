"""python -m benchmarks.speed [PART...] [--quick]"""

import argparse
import asyncio
import os
import sys
import time
from importlib import import_module

from benchmarks.speed.table import HEAD
from starter.stack import rig

PARTS = ("latency", "throughput", "history", "peer", "eviction")


async def main(parts: list[str], quick: bool) -> None:
    began, load = time.monotonic(), os.getloadavg()[0]
    print(HEAD, flush=True)
    with rig.servers() as servers:
        for part in parts:
            for row in await import_module(f"benchmarks.speed.{part}").measure(servers, quick):
                print(row, flush=True)
            print(f"{part} done at {time.monotonic() - began:.0f} s", file=sys.stderr)
    print(f"\n{os.cpu_count()} cores, load {load:.1f} at the start, {time.monotonic() - began:.0f} s.")
    if quick:
        print("A quick run: its samples are too small to quote.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all by default")
    parser.add_argument("--quick", action="store_true", help="small samples, to see that it runs")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}; choose from {', '.join(PARTS)}")
    asyncio.run(main([part for part in PARTS if part in (options.parts or PARTS)], options.quick))
