"""`python -m maze` is the `maze` command."""

from maze.cli.main import main

raise SystemExit(main())
