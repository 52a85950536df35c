#!/usr/bin/env python3
"""Sums `attrgen coverage` over MLIR's op files, and holds the shares to their floors."""
from collections import Counter, defaultdict

from ods import op_files
from peers import finish, parallel

FLOORS = {("attribute",): 0.99, ("operand", "result"): 0.99, ("condition",): 0.95,
          ("trait",): 0.75, ("interface",): 0.32}


def main():
    reports = parallel(lambda file: file.coverage, op_files())
    totals = defaultdict(Counter)
    for report in reports:
        for part, counts in report["totals"].items():
            totals[part].update(counts)
        for use in report["lenient"]:
            totals[use["part"]]["lenient"] += 1
    for part, counts in totals.items():
        if counts["declared"]:
            print(f"  {part:10} {counts['checked']:5} of {counts['declared']:5} in full "
                  f"({counts['checked'] / counts['declared']:6.1%}), {counts['lenient']:4} of them "
                  f"lenient, {counts['partly']:4} in part")
    problems = [f"less than {floor:.0%} of {' and '.join(parts)} constraints are translated"
                for parts, floor in FLOORS.items()
                if sum(totals[part]["checked"] for part in parts)
                < floor * sum(totals[part]["declared"] for part in parts)]
    complete, ops = (sum(report[key] for report in reports) for key in ("complete_ops", "ops"))
    finish(f"coverage of {len(reports)} files ({complete} of {ops} ops in full)", problems)


if __name__ == "__main__":
    main()
