"""The core of format 1, as released. It only replays that release's histories: never edit it."""
