"""What a workflow may call. It imports this, and so none of the clients that do the work.

The names are in histories, and a worker of the last release may be running beside this one. So never change a
name, and give an activity a new one if its request or result changes in a way that the other could not read.
"""

from abc import ABC, abstractmethod

from temporalio import activity

from handrail.domain.finding import Lineup, Match, Pick, Search
from handrail.domain.knowledge import Brief, Composition, Evidence, Query, Recap, Summary
from handrail.domain.payloads import Commit, Committed, Load, Loaded, Sync, Synced
from handrail.domain.tools import ToolCall, ToolResult
from handrail.domain.understanding import Extraction, Reading, Scene


class Activities(ABC):
    @abstractmethod
    @activity.defn(name="load")
    async def load(self, request: Load) -> Loaded:
        """The settings, the pack, and what Redis kept of an earlier run."""

    @abstractmethod
    @activity.defn(name="sync")
    async def sync(self, request: Sync) -> Synced:
        """Admit new messages, state open writes, and read what has changed in Redis."""

    @abstractmethod
    @activity.defn(name="record")
    async def record(self, request: Commit) -> Committed:
        """Store what has happened, and queue any reply."""

    @abstractmethod
    @activity.defn(name="understand")
    async def understand(self, request: Scene) -> Reading:
        """Read a message with no model."""

    @abstractmethod
    @activity.defn(name="match")
    async def match(self, request: Search) -> Match:
        """Find the record, parts or variant that a customer describes."""

    @abstractmethod
    @activity.defn(name="retrieve")
    async def retrieve(self, request: Query) -> Evidence:
        """Search the pack's knowledge."""

    @abstractmethod
    @activity.defn(name="lookup")
    async def lookup(self, request: ToolCall) -> ToolResult:
        """Call a tool that only reads."""

    @abstractmethod
    @activity.defn(name="write")
    async def write(self, request: ToolCall) -> ToolResult:
        """Make one attempt at a tool that changes something."""

    @abstractmethod
    @activity.defn(name="read")
    async def read(self, request: Scene) -> Extraction:
        """Have the small model read a message."""

    @abstractmethod
    @activity.defn(name="extract")
    async def extract(self, request: Scene) -> Extraction:
        """`read`, for a worker of format 1, which knows fewer commands."""

    @abstractmethod
    @activity.defn(name="pick")
    async def pick(self, request: Lineup) -> Pick:
        """Have the small model say which candidates a customer means."""

    @abstractmethod
    @activity.defn(name="compose")
    async def compose(self, request: Brief) -> Composition:
        """Have the large model answer from evidence."""

    @abstractmethod
    @activity.defn(name="summarise")
    async def summarise(self, request: Recap) -> Summary:
        """Have the small model sum up older turns."""
