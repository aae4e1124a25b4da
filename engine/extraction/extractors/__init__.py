"""Trait extractors. Each module is found automatically and implements `TraitExtractor`."""
