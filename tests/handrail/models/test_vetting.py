from handrail.domain.tools import Failure
from handrail.domain.vetting import PRICE, UNCHECKED, UNSUPPORTED, Draft, verdict_of
from tests.standins import claude as api


def draft(text):
    return Draft(text=text, message="Were they $19.99?", records=[{"name": "Headphones", "price": 149}])


async def test_the_small_model_cannot_release_what_code_holds(make, service):
    assert (await make().vet(draft("They cost $29.99."))).findings == [PRICE]
    assert not service.requests


async def test_the_small_model_holds_or_passes_the_rest(make, service):
    service.script("vet", api.output(fault="a promise", send=False), api.output(fault="", send=True))
    model = make()
    assert (await model.vet(draft("Le reembolsaremos 149 $."))).findings == [UNSUPPORTED]
    passed = await model.vet(draft("They cost $149."))
    assert not passed.findings and passed.tokens.total
    assert service.requests[-1].data["records"] == [{"name": "Headphones", "price": 149}]


async def test_a_price_that_only_the_customer_gave_is_left_to_the_small_model(make, service):
    service.script("vet", api.output(fault="they cost 149", send=False))
    verdict = await make().vet(draft("They cost $19.99."))
    assert (verdict.findings, verdict.fault) == ([UNSUPPORTED], "they cost 149")


async def test_a_check_that_does_not_run_holds(make, service):
    service.script("vet", api.text("Looks fine to me"))
    assert (await make().vet(draft("They cost $149."))).findings == [UNCHECKED]
    assert verdict_of(Failure(cause="ModelTimeout")).findings == [UNCHECKED]
