"""Handrail's speed and memory beside a bare workflow and a LangGraph agent. See docs/performance.md."""
