"""Handrail's speed beside a bare workflow and a LangGraph agent: docs/design/performance.md."""
