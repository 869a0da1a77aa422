"""The figures in docs/performance.md. `make bench ARGS=NAME` runs one group."""
