"""Runs the `maze` command in a clone, where the Makefile has not installed it."""

from maze.cli.main import main

raise SystemExit(main())
