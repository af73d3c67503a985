"""A workbook that is asked for in a conversation. It is made when it is sent, so that no copy outlives a purge."""

from finance.errors import BadInput
from review.requests import Progress, Purpose, Request
from workflows import running
from workflows.notices import News
from workflows.services import Services
from workflows.workbook.sheets import say

WORKBOOK = "workbook"  # in a request's outcome: the company's id


def answered(services: Services, request: Request) -> bool:
    """If the request asks for a workbook, finish it and return True."""
    from language.parser import parse_request  # The encoders are slow to import.

    asked = request.asked
    if not asked.channel or asked.purpose not in (Purpose.ASK, Purpose.REPORT):
        return False
    parse = parse_request(asked.question, services.shelf_for(request.asked))
    if not parse.says(WORKBOOK):
        return False
    named = {company.id for mention in parse.companies for company in mention.candidates}
    if len(named) != 1:
        raise BadInput(say("which_company", asked.language))
    running.finish(services, request, Progress.ANSWERED, News.ANSWERED, **{WORKBOOK: named.pop()})
    return True


def file_for(services: Services, request: Request) -> tuple[str, bytes | None, str]:
    """The workbook's name, its content (None if it cannot be made), and what to tell the asker."""
    from workflows.signing_in import address
    from workflows.workbook import making

    shelf, language = services.shelf_for(request.asked), request.asked.language
    company = next((each for each in shelf.companies.all() if each.id == request.outcome[WORKBOOK]), None)
    if company is None:
        return "", None, say("which_company", language)
    try:
        content = making.workbook(shelf, company, language, address(services))
    except BadInput as error:
        return "", None, str(error)
    return making.file_name(company, language), content, say("sent", language, company=company.called(language))
