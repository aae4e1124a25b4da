"""The regional report: totals by district."""
