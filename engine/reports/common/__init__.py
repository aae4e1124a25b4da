"""Figures, tables, HTML pages and workbooks that both reports use."""
