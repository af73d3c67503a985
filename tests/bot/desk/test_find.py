import pytest

from review.requests import Purpose
from tests.stock import LANXI, shelve
from tests.workflows.office import Office
from workflows import lookups
from workflows.add import embed_pending


@pytest.fixture
def office(library):
    shelve(library, "brindlemoor-2023.pdf", ["Revenue rose on demand for pumps."])
    return Office(library)


@pytest.fixture
def find(office):
    embed_pending(office.library)

    def ask(words):
        request = office.request(words, purpose=Purpose.FIND)
        lookups.look_up(office.services, request.id)
        return f"/requests/{request.id}"

    return ask


def test_nonsense_finds_nothing_and_says_so_in_the_readers_language(desk, find):
    ana = desk.browser("ana")
    ana.get("/language/zh")
    for nonsense in ("asdf qwer zxcv", "purple elephant birthday cake", "!!! ???", "12345"):
        words = ana.words(find(nonsense))
        assert "资料库中没有匹配的内容" in words and "pumps" not in words, nonsense


def test_one_chance_pair_of_characters_finds_nothing_in_chinese_sources(library):
    pages = ["今天的会议介绍了水泵业务，收入增长主要来自海外订单。", "公司生产经营情况正常，毛利率因原材料涨价而下降。"]
    shelve(library, "澜溪.pdf", pages, company=LANXI)
    embed_pending(library)
    for nonsense in (
        "今天中午吃什么",
        "紫色大象生日蛋糕",
        "啊啊啊哦哦",
        "阿斯顿发撒旦法",
        "asdf qwer zxcv",
        "blorf wibble",
    ):
        assert lookups.find(library.shelf(), nonsense) == [], nonsense
    for words in ("毛利率为什么下降", "水泵", "国外卖得怎么样"):
        assert lookups.find(library.shelf(), words), words


def test_a_found_passage_is_a_quotation_and_not_a_doubtful_claim(desk, find):
    ana = desk.browser("ana")
    for words in ("pumps", "Why did sales go up?", "Brindlemoor outlook"):
        path = find(words)
        assert "Revenue rose on demand for pumps." in ana.words(path), words
        assert "Unverified" not in ana.words(path) and not ana.read(path).xpath("//*[contains(@class, 'doubt')]")
    [claim] = desk.program("ana").get(f"/api/v1{path}").json()["answer"]["claims"]
    assert (claim["stance"], claim["verdict"]) == ("quotation", "supported")
