import shutil
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from finance.companies import Company
from finance.errors import Unavailable
from storage.library import Library
from storage.search import engine
from storage.search.settings import SearchSettings
from storage.settings import StorageSettings
from storage.shelf import Access
from tests.installation import Installation
from tests.local_slack import eventually
from tests.stock import shelve
from workflows.add import embed_pending

PAGES = ["The board met six times.", "Our foundry was flooded by the river.", "Steel became more expensive."]
OWNER = """
import sys
from storage.library import Library
from storage.settings import StorageSettings
Library(StorageSettings(home=sys.argv[1])).search.warm()
print("ready", flush=True)
sys.stdin.read()
"""


def opened(home, **settings):
    return closing(Library(StorageSettings(home=home), SearchSettings(**settings)))


def nearest(library, query="natural disaster at a factory"):
    shelf = library.shelf()
    return [stored.passage.text for stored in shelf.passages_by_id(shelf.by_meaning(query, shelf.sources(), 1))]


@contextmanager
def another_owner(home):
    with subprocess.Popen([sys.executable, "-c", OWNER, home], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as owner:
        assert owner.stdout.readline() == b"ready\n"
        yield owner


def test_the_vectors_of_many_companies_do_not_all_stay_in_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(engine, "_MOST_LOADED", len(PAGES))
    with opened(tmp_path) as library:
        for name in ("Halden", "Tova", "Morrow"):
            shelve(library, f"{name}.pdf", PAGES, company=Company(f"{name} Inc."))
        embed_pending(library)
        assert nearest(library) == [PAGES[1]] and library.search._engine._client is None
        assert nearest(library) == [PAGES[1]]


def test_vectors_find_a_meaning_that_shares_no_word(library):
    shelve(library, "a.pdf", PAGES)
    assert nearest(library) == []
    embed_pending(library)
    assert nearest(library) == [PAGES[1]]
    assert not library.search.pending()


def test_vectors_of_a_private_upload_serve_only_its_conversation(library):
    private = shelve(library, "private.pdf", PAGES, conversation="D1")
    shelve(library, "public.pdf", PAGES[:1], year=2022)
    embed_pending(library)
    assert nearest(library) == [PAGES[0]]
    assert library.shelf().by_meaning("flood", [private], 5) == {}
    assert library.shelf(Access("D1")).by_meaning("flood", [private], 5)


def test_embedding_that_was_cut_short_is_finished_later(library):
    source = shelve(library, "a.pdf", [f"Item {n}." for n in range(60)] + PAGES)
    next(library.search.embed(*library.search.pending()))
    assert library.search.pending()
    embed_pending(library)
    assert len(library.shelf().by_meaning("item", [source], 100)) == 63


def test_changing_the_encoder_or_losing_the_index_rebuilds_it(tmp_path):
    other = SearchSettings().multilingual_encoder
    with opened(tmp_path) as library:
        shelve(library, "a.pdf", PAGES)
        embed_pending(library)
    for _ in ("another encoder", "no index"):
        with opened(tmp_path, encoder=other) as library:
            assert nearest(library) == []
            embed_pending(library)
            assert nearest(library) == [PAGES[1]]
            assert library.shelf().models()["encoder"].startswith(f"{other}@")
        shutil.rmtree(tmp_path / "vectors")


def test_the_english_reranker_never_scores_chinese(library):
    """It finds any two Chinese texts alike, because it knows few of their characters."""
    answer, unrelated = library.shelf().rerank(
        "公司的主营业务是什么？", ["公司主要生产和销售工业泵。", "本期没有重大诉讼。"]
    )
    assert unrelated < -3 < answer


@pytest.mark.parametrize("folder", ["home", "a long path " * 12])
def test_a_second_process_works_through_the_owner_and_takes_over_when_it_is_killed(tmp_path, folder):
    home = tmp_path / folder
    with another_owner(home) as owner, opened(home) as library:
        assert stat.S_IMODE((home / "run" / "search.sock").resolve().parent.stat().st_mode) == 0o700
        shelve(library, "a.pdf", PAGES)
        embed_pending(library)
        assert nearest(library) == [PAGES[1]]
        assert library.search._engine._client is None
        owner.kill()
        assert nearest(library) == [PAGES[1]]


def test_threads_get_the_answers_that_one_would(library):
    shelve(library, "a.pdf", PAGES)
    embed_pending(library)
    queries = ["directors", "natural disaster", "metal prices"] * 5

    def ask(query):
        return nearest(library, query), library.shelf().rerank(query, PAGES)

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask, queries)) == list(map(ask, queries))


def test_libraries_that_share_a_chroma_server_keep_apart(tmp_path):
    port = Installation(tmp_path).port
    url, chroma = f"http://127.0.0.1:{port}", Path(sys.executable).with_name("chroma")
    command = [chroma, "run", "--path", tmp_path / "server", "--host", "127.0.0.1", "--port", str(port)]

    def is_up():
        with suppress(httpx.TransportError):
            return httpx.get(f"{url}/api/v2/heartbeat").is_success

    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            eventually(is_up)
            for home, pages in (("one", PAGES), ("two", PAGES[::-1][1:])):
                with opened(tmp_path / home, chroma_url=url) as library:
                    shelve(library, "a.pdf", pages)
                    embed_pending(library)
                    assert nearest(library) == [PAGES[1]]
        finally:
            server.kill()
    with opened(tmp_path / "one", chroma_url=url) as library, pytest.raises(Unavailable, match="Chroma server"):
        nearest(library)
