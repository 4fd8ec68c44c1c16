"""One round for whoever answers requests: take their answers, wait for more requests, and print those."""

import json
import time
from collections.abc import Callable

from benchmarks.goals.folder import Folder, fault_in
from benchmarks.goals.printing import Printer
from handrail.domain.base import Json
from handrail.errors import Problem

PAGE = 22_000  # characters of requests in one print
GATHER_SECONDS = 20  # the longest that requests wait for the rest of their batch


class Round:
    def __init__(self, folder: Folder, role: str, reader: str, is_theirs: Callable[[int], bool]) -> None:
        """`reader` names the file that remembers what has been shown."""
        if folder.read("status.json") is None:
            raise Problem(f"nothing has been played in {folder.path}")
        self._folder, self._role, self._is_theirs = folder, role, is_theirs
        self._file = f"{role}/shown-{reader}.json"
        self._memory: Json = folder.read(self._file, {})

    def forget(self) -> None:
        self._memory = {}

    def play(self, answers: str, seconds: float) -> str:
        notes = [note for text in answers.split("\n") if text.strip() and (note := self._take(text))]
        labels = self._memory.setdefault("labels", {})
        began, page = time.monotonic(), self._memory.pop("rest", "")
        while True:
            played, (pending, states) = self._folder.is_played(), self._look()
            waited = time.monotonic() - began
            ready = pending and ("playing" not in states or waited > GATHER_SECONDS)
            if ready or page or notes or states <= {"ended"} or not played or waited >= seconds:
                break
            time.sleep(0.2)
        owed = [label for label in pending if label in labels]
        printer, new = Printer(self._memory), [label for label in pending if label not in labels]
        while new and len(page) < PAGE:
            label = new[0]
            before = json.dumps(self._memory)
            text = printer.request(label, label.partition("-")[0], self._request(pending[label]))
            if page and len(page + text) > PAGE:
                self._memory = json.loads(before)
                break
            page += text
            labels[new.pop(0)] = pending[label]
        page, self._memory["rest"] = page[:PAGE], page[PAGE:]
        self._folder.write(self._file, self._memory)
        if self._memory["rest"]:
            ending = "\nCUT: the last request goes on in the next print. Do not answer it yet."
        elif page or owed:
            ending = f"ANSWER: {' '.join(label for label in pending if label not in new)}"
            ending += f" ({len(new)} more will follow)" * bool(new)
        elif states <= {"ended"}:
            ending = "FINISHED: there will be no more requests."
        elif played:
            ending = "WAIT: there is nothing for you yet. Run this again."
        else:
            ending = "STOPPED: nothing is playing this folder. Run `play` on it again."
        return "".join(f"MALFORMED {note}\n" for note in notes)[:2000] + page + ending

    def _request(self, key: str) -> Json:
        return self._folder.read(f"{self._role}/{key}.json")

    def _take(self, text: str) -> str | None:
        """Gives what is wrong with it, if anything."""
        try:
            line = dict(json.loads(text))
            label = str(line.pop("id"))
        except (ValueError, TypeError, KeyError) as error:
            return f"{text[:40]}: it must be one JSON object with an `id`, on one line ({error})"
        if (key := self._memory.get("labels", {}).get(label)) is None:
            return f"{label}: you were shown no such request"
        if fault := fault_in(line, self._request(key)):
            return f"{label}: {fault}"
        form = "calls" if "calls" in line else "answer" if self._request(key)["schema"] else "text"
        self._folder.add({"key": key, form: line[form]})
        return None

    def _look(self) -> tuple[dict[str, str], set[str]]:
        """The keys that wait for this reader, by label, and the states of their conversations."""
        self._folder.refresh()
        pending, states = {}, set()
        for number, status in self._folder.read("status.json").items():
            if not self._is_theirs(int(number)):
                continue
            state, key = status["state"], status.get("key")
            if status.get("role") == self._role:
                if self._folder.answer(key, self._request(key)):
                    state = "playing"  # the player has yet to see it
                elif key not in pending.values():
                    pending[f"{number}-{key[:4]}"] = key
            states.add(state)
        return pending, states
