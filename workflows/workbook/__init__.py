"""A company's statements, segments, KPIs and ratios as a spreadsheet for an analyst's model. Start at `making.py`.

shelf ─▶ statements, segments, key_figures, own_rows ─▶ sheets ─▶ writing, formulas ─▶ .xlsx
"""
