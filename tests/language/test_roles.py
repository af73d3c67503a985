import pytest

from language.roles import WEIGHTS_FILE, Role, roles_of

CASES = [
    (Role.result, "Norland's revenue rose 12% to $4.8 billion in the third quarter."),
    (Role.result, "北岭科技上半年实现营业收入48.2亿元，同比增长12.4%。"),
    (Role.cause, "The decline was primarily due to lower prices for pulp."),
    (Role.cause, "毛利下降主要由於原材料價格上升所致。"),
    (Role.one_off, "We recorded a goodwill impairment charge of $85 million on the Harbor unit."),
    (Role.deal, "In June, Norland completed the acquisition of Pinecrest Labs for $410 million."),
    (Role.capital_return, "公司拟向全体股东每10股派发现金红利3.2元（含税）。"),
    (Role.kpi, "Monthly active users grew 14% to 52 million."),
    (Role.guidance, "We now expect full-year revenue to be in the range of $19.0 to $19.4 billion."),
    (Role.guidance, "公司预计明年收入将保持两位数增长。"),
    (Role.risk, "下游需求持续疲软，行业竞争加剧，公司产品价格面临较大压力。"),
    (Role.development, "In March, Norland launched a new platform for small merchants."),
    (Role.question, "Could you help us understand how margins trend from here?"),
    (Role.boilerplate, "Inventories are measured at the lower of cost and net realisable value."),
]


@pytest.mark.parametrize(("role", "sentence"), CASES)
def test_a_plain_sentence_gets_its_role(role, sentence):
    (roles,) = roles_of([sentence])
    assert roles[role] > 0.5
    assert role is Role.boilerplate or roles[Role.boilerplate] < 0.5


@pytest.mark.parametrize(
    "sentence",
    [
        "Norland does not expect the adoption of this guidance to have a material effect on its financial statements.",
        "Revenue for the quarter was $2.1 billion, up 9% from a year ago.",
        "固定资产按预计使用寿命计提折旧。",
    ],
)
def test_an_accounting_expectation_or_a_past_actual_is_not_guidance(sentence):
    assert roles_of([sentence])[0][Role.guidance] < 0.5


def test_digits_years_and_script_do_not_change_the_roles():
    one, other = roles_of(["2023年营业收入增长12.5%。", "2031年營業收入增長７.25％。"])
    assert one == pytest.approx(other)


def test_a_sentence_is_read_apart_from_its_neighbours():
    sentences = ["", *(sentence for _, sentence in CASES), "😀"]
    assert roles_of(sentences) == [roles_of([sentence])[0] for sentence in sentences]
    assert roles_of([]) == []


def test_the_weights_stay_under_a_megabyte():
    assert WEIGHTS_FILE.stat().st_size < 1_000_000
