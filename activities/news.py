"""A workflow's news as the core's events, for `advance` and for whoever reads its decisions later."""

from activities.contract import RECORD, Call, Cancel, Heard, News
from handrail.domain import signals
from handrail.domain.base import digest
from handrail.domain.events import Cancelled, Event, Finished, Job, Received
from handrail.domain.payloads import Committed
from handrail.jobs import JOBS


def job_of(call: Call) -> Job:
    return Job(call.id, call.activity, JOBS[call.activity].request.model_validate(call.request), call.summary)


def event_of(news: News) -> Event:
    if isinstance(news, Heard):
        return Received(
            signals.parse(news.name, news.payloads), news.at, news.update_id and digest(news.update_id)
        )
    if isinstance(news, Cancel):
        return Cancelled()
    if news.call.activity == RECORD:
        return Committed.model_validate(news.result)
    result = news.failure or JOBS[news.call.activity].result.model_validate(news.result)
    return Finished(job_of(news.call), result)


def name_of(news: News) -> str:
    """As `Decision.heard` has it. News of one name is taken in the order that it came."""
    if isinstance(news, Heard):
        return news.name[:40]
    return news.kind if isinstance(news, Cancel) else f"{news.call.activity} {news.call.id}"
