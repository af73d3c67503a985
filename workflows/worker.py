"""The jobs that a worker runs, by name."""

from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from importlib import import_module

from finance.errors import CountersignError
from storage.jobs import PASSING, TICK, Handlers, Queue
from storage.tables.base import now
from workflows import drafting, lookups, operations, purging, reminders, rereading
from workflows.add import embed_pending, resume
from workflows.intake import DRAFT, LOOK_UP
from workflows.running import INDEX
from workflows.services import Services
from workflows.watch import schedule

RESUME = "resume"


def handlers(services: Services) -> Handlers:
    return {
        DRAFT: partial(drafting.draft, services),
        LOOK_UP: partial(lookups.look_up, services),
        RESUME: partial(resume, services.library, settings=services.adding),
        INDEX: partial(embed_pending, services.library),
        rereading.REREAD: partial(rereading.reread_next, services),
        purging.ERASE: partial(purging.erase, services),
        **schedule.handlers(services),
        TICK: lambda: tick(services, now()),
    }


def tick(services: Services, at: datetime) -> None:
    """Run each minute: queue or do whatever is due."""
    schedule.tick(services, at)
    reminders.remind(services, at)
    operations.check_rates(services, at)
    services.jobs.forget_finished(at - timedelta(days=1))


def warm_up(services: Services) -> None:
    """Load imports and models, so that the first person to ask does not wait for them."""
    with suppress(CountersignError, *PASSING):  # `doctor` and the first request both say what is wrong.
        shelf = services.library.shelf()
        import_module("graph.research")
        languages = tuple({source.identity.language for source in shelf.sources()})
        import_module("language.models").warm(languages, shelf.reader_base)
        import_module("review.verifier")
        services.library.search.warm(languages)
        import_module("matplotlib.figure")


def pick_up(services: Services) -> None:
    """At start-up, queue interrupted reading, missing vectors, rereads, and whatever fell due while no worker ran."""
    with services.jobs.transaction() as session:
        for job in (RESUME, INDEX):
            services.jobs.enqueue(session, Queue.BULK, job, lane=INDEX)
        rereading.start(services, session)
        services.jobs.enqueue(session, Queue.CLOCK, TICK, lane=TICK)
