"""τ-bench retail tasks, asked for by scripted customers. See docs/design/task-benchmark.md."""
