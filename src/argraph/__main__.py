"""`python -m argraph` is `arg`."""

from argraph.cli import main

raise SystemExit(main())
