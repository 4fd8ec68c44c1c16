"""Walking a pack's flows on one customer's real records, with the real core and no write."""

from handrail.authoring.walking.findings import Findings, walk_pack

__all__ = ["Findings", "walk_pack"]
