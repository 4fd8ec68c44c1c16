import threading
from pathlib import Path

from handrail.domain.understanding import Question, Start
from handrail.language.understanding.lessons import Lessons
from handrail.language.understanding.reader import Understanding
from handrail.packfiles import PackSource
from tests.handrail.language.understanding.scenes import scene

PACK = Path(__file__).parents[4] / "handrail/authoring/drafting/example"  # small, so that training is quick


def test_a_taught_question_is_one_at_once_and_an_example_starts_its_flow_after_training(cache_dir):
    def read(text):
        return type(understanding.read(scene(text)).extraction.commands[0])

    understanding = Understanding(PackSource(PACK), None, cache_dir)
    asked, example = "I want to renew my card", "Give me another fortnight"
    assert read(asked) is Start
    assert read(example) is not Start
    with understanding._rebuilding:  # holds the training back
        understanding.teach((), Lessons([asked], {"renew": [example], "gone": ["anything"]}))
        assert read(f"{asked.upper()}!") is Question
    for thread in threading.enumerate():
        if thread.name == "classifier":
            thread.join()
    assert (read(asked), read(example)) == (Question, Start)
