import gc
from string import Formatter

import scoring  # noqa: F401
from scoring.findings import Problem


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_both_languages_of_a_finding_take_the_same_values():
    texts = [found.text for found in gc.get_objects() if type(found) is Problem]
    assert len(texts) > 50
    assert [text for text in texts if placeholders(text.en) != placeholders(text.fi)] == []
