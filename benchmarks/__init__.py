"""Speed and memory targets, each a ratio measured in one run. `make bench` runs every `bench_*.py`."""
