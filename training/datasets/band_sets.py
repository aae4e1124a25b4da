"""Band wavelengths of the spectral cameras that the training data simulates."""

from ...engine.core import CAMERA_BANDS

#: The other presets repeat these bands, with a panchromatic, a thermal or a second set.
BAND_SETS = [
    [float(wavelength) for wavelength in bands]
    for name, bands in CAMERA_BANDS.items()
    if "dual" not in name and not any(isinstance(band, str) for band in bands)
]
