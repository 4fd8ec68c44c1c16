"""Handrail's speed and memory beside a bare workflow and a LangGraph agent: docs/design/performance.md."""
