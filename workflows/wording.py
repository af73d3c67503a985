"""The wording of the use cases' refusals."""

from finance.language import Catalogue

say = Catalogue("workflows", "wording.yaml")
