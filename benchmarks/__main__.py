"""Run the groups named on the command line, or else all of them."""

import platform
import sys
from importlib import import_module

# Each is imported only when it is run, as some need libraries that others do not.
GROUPS = {
    "routing": "benchmarks.router.routing",
    "scenarios": "benchmarks.router.scenarios",
    "generating": "benchmarks.generating",
    "scaling": "benchmarks.scaling",
    "verdicts": "benchmarks.verdicts.accuracy",
    "opening": "benchmarks.browser.opening",
    "page": "benchmarks.browser.page",
    "shapes": "benchmarks.browser.shapes",
    "seek": "benchmarks.browser.seek",
    "reading": "benchmarks.browser.reading",
    "pictures": "benchmarks.browser.pictures",
    "homework": "benchmarks.browser.homework",
}

print(f"Python {platform.python_version()} on {platform.machine()}")
for group in sys.argv[1:] or GROUPS:
    if group not in GROUPS:
        sys.exit(f"there is no group {group!r}; choose from {', '.join(GROUPS)}")
    import_module(GROUPS[group]).main()
