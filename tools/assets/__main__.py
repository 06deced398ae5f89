"""Rebuild the assets: `python -m tools.assets [NAME...]`."""

import argparse
import importlib

BUILDERS = ("cards", "table", "portraits", "icons", "brand", "sounds", "web")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.assets", description="Rebuild assets from their sources.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(BUILDERS)} (default: all)")
    names = parser.parse_args().names or BUILDERS
    for name in names:
        if name not in BUILDERS:
            parser.error(f"there is no asset called {name!r}; choose from {', '.join(BUILDERS)}")
    for name in names:
        print(f"Building {name}", flush=True)
        importlib.import_module(f"tools.assets.{name}").build()


if __name__ == "__main__":
    main()
