from .fine_tuning_metadata import (
    MAX_USER_CLASSES as MAX_USER_CLASSES,
    FineTuningMetadata as FineTuningMetadata,
    UserClass as UserClass,
    build_map_legend as build_map_legend,
    build_user_classes as build_user_classes,
    normalize_class_label as normalize_class_label,
)
from .fit_schema import (
    FeatureConfig as FeatureConfig,
    FitMetadata as FitMetadata,
    GradeMapping as GradeMapping,
    SeasonYieldPrior as SeasonYieldPrior,
    Timeline as Timeline,
    TrainingStudyRecord as TrainingStudyRecord,
)
from .health_inputs import (
    ATTENTION_WINDOW_SIZE as ATTENTION_WINDOW_SIZE,
    AUXILIARY_SENSOR_STRIDE as AUXILIARY_SENSOR_STRIDE,
    HALF_PRECISION_SUFFIX as HALF_PRECISION_SUFFIX,
    SENSOR_SETS as SENSOR_SETS,
    SPECTRUM_INPUT as SPECTRUM_INPUT,
    encode_image as encode_image,
    encode_thermal as encode_thermal,
    get_graph_name as get_graph_name,
)
from .model_files import (
    BUNDLED_MODELS_DIRECTORY as BUNDLED_MODELS_DIRECTORY,
    CLASSES_GRAPH as CLASSES_GRAPH,
    FIT_FILE as FIT_FILE,
    HEALTH_FILE as HEALTH_FILE,
    HELD_OUT_FILE as HELD_OUT_FILE,
    WEIGHTS_FILE as WEIGHTS_FILE,
    Model as Model,
    pack_inference_model as pack_inference_model,
    read_model as read_model,
    select_models as select_models,
    write_model as write_model,
)
from .network_inputs import (
    build_network_inputs as build_network_inputs,
    compute_auxiliary_valid_mask as compute_auxiliary_valid_mask,
    select_layer_with_most_bands as select_layer_with_most_bands,
    select_network_sources as select_network_sources,
)
from .out_of_fold_predictions import (
    HeldOutFlight as HeldOutFlight,
    HeldOutPredictions as HeldOutPredictions,
    get_fingerprint_values as get_fingerprint_values,
    hash_plot_ids as hash_plot_ids,
    is_validation_weak as is_validation_weak,
)
from .runtime import (
    CPU_PROVIDER as CPU_PROVIDER,
    OnnxNetwork as OnnxNetwork,
    format_fallback_warnings as format_fallback_warnings,
)
from .segmentation import (
    NetworkSegmenter as NetworkSegmenter,
    SegmentationResult as SegmentationResult,
    Segmenter as Segmenter,
    ThresholdSegmenter as ThresholdSegmenter,
    compute_window_coverage as compute_window_coverage,
)
from .tile_inference import TileInferenceRunner as TileInferenceRunner
from .user_classifier import UserClassifier as UserClassifier
