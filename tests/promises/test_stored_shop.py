import json

import pytest

from tests.promises.stored_shop import CASES, SHOP, words_of

RELEASED_WORDS = json.loads(SHOP.with_name("shop-words.json").read_bytes())


@pytest.mark.parametrize("case", CASES)
def test_stored_templates_and_a_stored_translation_give_the_same_words(case):
    assert words_of(case) == RELEASED_WORDS[case]
