"""The wording of peer tables and screens."""

from finance.language import Catalogue

say = Catalogue("graph.peers", "wording.yaml")
