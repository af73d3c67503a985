from tests.installation import Installation
from tests.sites import Edgar, Site


def test_a_ticker_fills_an_empty_library_and_a_restatement_shows_in_the_digest(tmp_path):
    with Site() as site:
        edgar = Edgar(site)
        edgar.report("2024-02-20", 2023, (4200, 3900))
        settings = {f"COUNTERSIGN_{name.upper()}": value for name, value in edgar.settings.items()}
        here = Installation(
            tmp_path / "home", **settings, COUNTERSIGN_TRUSTED_HOSTS=site.host, COUNTERSIGN_REVIEWERS="bo"
        )
        assert len(here.json("add", "--ticker", "BRMP")["added"]) == 2
        assert here.json("watch", "add", "BRMP") == {"watching": [Edgar.NAME]}
        report = here.json("request", "What was BRMP's revenue in 2023?", "--as", "ana")["id"]
        here.json("approve", report, "--as", "bo")
        edgar.report("2024-06-03", 2023, (4050, 3900), "10-K/A")
        for command in (("add", "edgar", "watched"), ("poll",)):
            assert here.run("feed", *command).returncode == 0
    digest = here.json("digest")
    assert digest["stale"] == [{"id": report, "kind": "wrong"}]
    assert "was $4,200 million" in digest["text"] and "restated as $4,050 million" in digest["text"]
