"""The wording of a comparison of two documents."""

from finance.language import Catalogue

say = Catalogue("graph.changes", "wording.yaml")
