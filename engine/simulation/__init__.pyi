from .cameras import (
    ColorCamera as ColorCamera,
    apply_spectral_response as apply_spectral_response,
    compute_band_values as compute_band_values,
    degrade_image as degrade_image,
    mix_materials as mix_materials,
)
from .growth import STORM_TIME as STORM_TIME, CropModel as CropModel
from .materials import (
    CANOPY_MATERIALS as CANOPY_MATERIALS,
    WAVELENGTHS_NM as WAVELENGTHS_NM,
    CanopyState as CanopyState,
    sample_spectra as sample_spectra,
)
from .scene import (
    Scene as Scene,
    TrialLayout as TrialLayout,
    compute_block_mean as compute_block_mean,
    generate_smooth_noise as generate_smooth_noise,
    render_scene as render_scene,
)
from .trial import write_simulated_trial as write_simulated_trial
