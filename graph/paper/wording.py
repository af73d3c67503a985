"""The wording of the paper desk."""

from finance.language import Catalogue

say = Catalogue("graph.paper", "wording.yaml")
