import platform
import sys
from importlib import import_module

GROUPS = ["routing", "scenarios", "generating", "opening", "page", "seek", "reading"]

print(f"Python {platform.python_version()} on {platform.machine()}")
for group in sys.argv[1:] or GROUPS:
    import_module(f"benchmarks.{group}").main()
