from .fitted.alignment import AlignedTrial as AlignedTrial
from .fitted.chip_features import ENCODER_GRAPH as ENCODER_GRAPH
from .fitted.ensemble import (
    EnsemblePredictor as EnsemblePredictor,
    predict_weighted_sum as predict_weighted_sum,
)
from .fitted.features import (
    MAX_Z_SCORE as MAX_Z_SCORE,
    ModelFeatures as ModelFeatures,
    build_lodging_features as build_lodging_features,
    build_weather_input as build_weather_input,
    build_yield_features as build_yield_features,
    read_study_weather as read_study_weather,
)
from .fitted.lodging_prediction import predict_lodging as predict_lodging
from .fitted.plot_suggestions import (
    compute_hash_order as compute_hash_order,
    suggest_plots as suggest_plots,
)
from .fitted.timeline import (
    TimelineMapping as TimelineMapping,
    find_phenology_landmarks as find_phenology_landmarks,
    find_preharvest_date_indices as find_preharvest_date_indices,
    map_flights_to_timeline as map_flights_to_timeline,
)
from .fitted.trial import Trial as Trial, format_study_label as format_study_label
from .fitted.yield_prediction import (
    INTERVAL_CONFIDENCE as INTERVAL_CONFIDENCE,
    UNIT_MISMATCH_FACTOR as UNIT_MISMATCH_FACTOR,
    align_observed_groups as align_observed_groups,
    build_lodging_input as build_lodging_input,
    compute_conformal_half_width as compute_conformal_half_width,
    predict_yield as predict_yield,
)
from .flight_checks import (
    FLIGHT_FAULT_FLAGS as FLIGHT_FAULT_FLAGS,
    MAX_LOOKBACK_DAYS as MAX_LOOKBACK_DAYS,
    check_flights as check_flights,
)
from .growth_stages import (
    FADING_FLAG as FADING_FLAG,
    GREENNESS_RANGES as GREENNESS_RANGES,
    GrowthStages as GrowthStages,
    compute_greenness as compute_greenness,
    determine_growth_stages as determine_growth_stages,
    find_coarse_dates as find_coarse_dates,
    mask_coarse_flight_stages as mask_coarse_flight_stages,
)
from .health import (
    MIN_GROUP_PLOT_COUNT as MIN_GROUP_PLOT_COUNT,
    MIN_MEDIAN_HEALTH_INDEX as MIN_MEDIAN_HEALTH_INDEX,
    assess_health as assess_health,
    choose_summary_dates as choose_summary_dates,
    compute_class_fractions as compute_class_fractions,
)
from .lodging import assess_lodging as assess_lodging
from .plot_graph import SHARED_INPUTS as SHARED_INPUTS, extract_subgraph as extract_subgraph
from .season_statistics import (
    compute_season_mean as compute_season_mean,
    compute_season_peak as compute_season_peak,
    compute_senescence_delay as compute_senescence_delay,
)
from .step_result import StepResult as StepResult
from .user_health import (
    check_fine_tuned_model as check_fine_tuned_model,
    compute_expected_score as compute_expected_score,
    compute_fine_tuned_mask as compute_fine_tuned_mask,
    compute_user_class_fractions as compute_user_class_fractions,
    predict_plot_classes as predict_plot_classes,
)
from .yield_index import (
    MIN_YIELD_INDEX_PLOTS as MIN_YIELD_INDEX_PLOTS,
    predict_yield_index as predict_yield_index,
)
from .yield_inputs import (
    FLIGHT_FEATURE_COUNT as FLIGHT_FEATURE_COUNT,
    NODE_TRAIT_NOISE_FLOORS as NODE_TRAIT_NOISE_FLOORS,
    YIELD_INPUT_NAMES as YIELD_INPUT_NAMES,
    build_yield_network_inputs as build_yield_network_inputs,
    has_green_crop as has_green_crop,
    select_integrated_trait as select_integrated_trait,
)
