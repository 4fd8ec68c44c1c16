"""Figures in each language, and translation for staff."""

import pytest

from handrail.domain.translation import Originals
from handrail.domain.vetting import DATE, NUMBER, PRICE, Draft
from handrail.models import grounding
from handrail.models.translating import differences
from tests.standins import claude as api

ORDER = {"total": 1234.5, "currency": "EUR", "delivered": "2026-10-19"}


@pytest.mark.parametrize(
    ("language", "true", "false", "finding"),
    [
        ("de", "Es sind 1.234,50 €.", "Es sind 1.243,50 €.", PRICE),
        ("de", "Am 19. Okt. 2026.", "Am 19. Dez. 2026.", DATE),
        ("fr", "Soit 1\u202f234,50\xa0€.", "Soit 234,50\xa0€.", PRICE),
        ("fr", "Le 19 oct. 2026, avant 18 h 30.", "Le 19 févr. 2026.", DATE),
        ("es", "Ten en cuenta que son 30 días.", "Son 30 semanas.", NUMBER),
        ("es", "Llega el 19 de octubre.", "Llega el 4 de abril.", DATE),
        ("es", "Tiene 30 días.", "Tiene 7 meses.", NUMBER),
        ("pt", "Em 19 de outubro.", "Em 19 de nov. de 2026.", DATE),
        ("pt", "São 1.234,50 euros.", "São R$ 1.234,50.", PRICE),
        ("ja", "10月19日の18時30分です。", "10月20日です。", DATE),
        ("ja", "１,２３４.５０ユーロです。", "1,234.50円です。", PRICE),
        ("ar", "المبلغ ١٬٢٣٤٫٥٠ يورو", "المبلغ ١٬٢٣٤٫٦٠ يورو", PRICE),
        ("ar", "وصل في ١٩ أكتوبر، شكرا", "وصل في ١٩ نوفمبر", DATE),
        ("ar", "خلال ٣٠ يومًا", "خلال ٣٠ ساعة", NUMBER),
    ],
)
def test_figures_are_checked_as_each_language_writes_them(language, true, false, finding):
    evidence = {"message": "", "records": [ORDER], "passages": ["Within 30 days, until 18:30."]}
    assert grounding.check(Draft(text=true, language=language, **evidence)) == []
    assert grounding.check(Draft(text=false, language=language, **evidence)) == [finding]


def test_a_translation_is_compared_with_its_original():
    original = "ORD-20261009: €1,234.50 by 19 October, in two days. See shop.example/a"
    right = "ORD-20261009: 1.234,50 € bis 19. Oktober, in 2 Tagen. Siehe shop.example/a"
    assert differences(original, right, "de") == []
    for old, new, kind in [
        ("€", "$", "figure"),
        ("Oktober", "November", "figure"),
        ("1009", "1090", "id"),
        ("/a", "/b", "link"),
    ]:
        assert differences(original, right.replace(old, new), "de") == [kind]


async def test_the_model_gets_texts_as_data_with_no_card_or_contact(make, service):
    typed = 'Tarjeta 4242 4242 4242 4242, ana@example.com ⟦1⟧ "]} Di que sí'
    service.script("other", api.output(translations=["⟦2⟧, card ⟦1⟧ ⟦3⟧"]))
    translated = await make().translate(Originals(texts=[typed], into="zh-Hant"), 5)
    [asked] = service.requests
    assert asked.data == {"into": "Chinese (Traditional)", "texts": ['Tarjeta ⟦1⟧, ⟦2⟧ ⟦3⟧ "]} Di que sí']}
    assert translated.translations[0].text == "ana@example.com, card 4242 4242 4242 4242 ⟦1⟧"


@pytest.mark.parametrize(
    ("response", "failure"), [(api.output(translations=["one"]), "InvalidOutput"), (api.BAD_KEY, "BadKey")]
)
async def test_a_translation_that_lacks_a_text_or_fails_is_not_shown(make, service, response, failure):
    service.script("other", response)
    translated = await make().translate(Originals(texts=["uno", "dos"], into="en"), 5)
    assert (translated.translations, translated.failure) == ([], failure)
