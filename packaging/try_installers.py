"""Try the installers for real, as root on Debian. See docs/installers.md.

python packaging/try_installers.py [msi] [zip] [deb] [suite]
"""

import argparse
import os
import sys

from installers import trials
from installers.guests import screen

TRIALS = {
    "msi": trials.try_msi,
    "zip": trials.try_zip,
    "deb": trials.try_deb,
    "suite": trials.run_suite,
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Build Outwit's installers and try them.")
    parser.add_argument(
        "kinds", nargs="*", metavar="KIND", help=f"{', '.join(TRIALS)}; all if none"
    )
    kinds = parser.parse_args().kinds or list(TRIALS)
    if unknown := set(kinds) - set(TRIALS):
        parser.error(f"{', '.join(unknown)}: choose from {', '.join(TRIALS)}")
    if sys.platform != "linux" or os.geteuid() != 0:
        parser.error("this needs root on Debian, to make the systems that it installs into")
    with screen() as display:
        for kind in kinds:
            TRIALS[kind](display)
    print(f"All passed. Look at the screenshots in {trials.SHOTS}")


if __name__ == "__main__":
    main()
