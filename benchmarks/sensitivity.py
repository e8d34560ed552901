"""The share of planted faults that `standard` catches, and the false alarms on honest implementations.

Usage: python -m benchmarks.sensitivity [--seed N] [FILE...], where FILE is a module in benchmarks/faults.
"""

import argparse

from benchmarks.planted import implementations, verdicts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("families", nargs="*")
    arguments = parser.parse_args()
    faults, wrong, differs, honest, alarms = 0, 0, 0, 0, 0
    for each in implementations(arguments.families):
        counts = verdicts(each, seed=arguments.seed)
        if each.honest:
            honest, alarms = honest + 1, alarms + bool(counts["wrong"])
            outcome = "FALSE ALARM" if counts["wrong"] else "clean"
        else:
            outcome = "wrong" if counts["wrong"] else "differs" if counts["differs"] else "SURVIVED"
            faults, wrong, differs = (
                faults + 1,
                wrong + (outcome == "wrong"),
                differs + (outcome == "differs"),
            )
        print(f"{outcome:12} {each.name} ({each.kind}): {dict(counts)}", flush=True)
    print(f"{wrong + differs} of {faults} faults caught: {wrong} as wrong, {differs} as differs.")
    print(f"{alarms} of {honest} honest implementations got a wrong.")


if __name__ == "__main__":
    main()
