from .band_mapping import AUXILIARY_BAND_ROLES as AUXILIARY_BAND_ROLES
from .layers import (
    IMAGE_ROLES as IMAGE_ROLES,
    SPECTRAL_ROLES as SPECTRAL_ROLES,
    TRAIT_ROLES as TRAIT_ROLES,
    Layer as Layer,
    compute_layer_footprint as compute_layer_footprint,
    read_layers as read_layers,
    select_finest_layer as select_finest_layer,
    select_reference_layer as select_reference_layer,
)
from .rasters import Raster as Raster
from .satellite_products import (
    ProductSpec as ProductSpec,
    apply_product_metadata as apply_product_metadata,
)
