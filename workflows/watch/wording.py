"""The watch's words, as plain text. Whoever shows them escapes them."""

from finance.language import Catalogue

say = Catalogue("workflows.watch", "wording.yaml")
