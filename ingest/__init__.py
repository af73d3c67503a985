"""Turn files and feeds into passages, facts and series. Start at `extract.py`.

feeds ─▶ file ─▶ readers ─▶ Document ─▶ identity ─▶ tables, then prose ─▶ Extraction
              └▶ series ─────────────────────────────────────────────────▶
"""
