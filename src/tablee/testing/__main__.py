"""`python -m tablee.testing FILE…` records playthroughs."""

import argparse

from tablee.core.errors import TableeError
from tablee.testing.playthroughs import record_playthrough


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tablee.testing",
        description="Record playthroughs again. A new one needs three lines: 'game: ID', 'options: {…}', 'seed: N'.",
    )
    parser.add_argument("files", nargs="+", metavar="FILE")
    for file in parser.parse_args().files:
        try:
            record_playthrough(file)
        except (OSError, UnicodeDecodeError, TableeError) as error:
            parser.exit(1, f"{file}: {error}\n")


if __name__ == "__main__":
    main()
