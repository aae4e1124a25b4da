"""The trial report: genotype rankings, maps and charts."""
