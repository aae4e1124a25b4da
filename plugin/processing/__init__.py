"""The Processing provider. It loads at QGIS's start, so run-time imports are deferred."""
