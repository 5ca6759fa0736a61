import platform
import sys
from importlib import import_module

# A child's peak memory starts from its parent's, so the first three come before anything large is loaded.
BENCHMARKS = (
    "members",
    "results",
    "review",
    "engine",
    "seating",
    "ratings",
    "taps",
    "table_screen",
    "member_lists",
    "leagues",
    "pages",
    "memory",
)


def main(names: list[str]) -> int:
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"No benchmark called {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}.")
    print(f"Python {platform.python_version()} on {platform.machine()}")
    missed = 0
    for name in names or BENCHMARKS:
        for figure in import_module(f"benchmarks.{name}").run():
            print(figure, flush=True)
            missed += not figure.met
    return 1 if missed else 0


sys.exit(main(sys.argv[1:]))
