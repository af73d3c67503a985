"""The wording of the gate and of rendered reports."""

from finance.language import Catalogue

say = Catalogue("review", "wording.yaml")
