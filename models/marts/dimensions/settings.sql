select
    seed,
    draws,
    weat_draws,
    min_count,
    top_words,
    built_ins,
    thin_coverage_share,
    near_zero_similarity,
    near_zero_share,
    trim_deviations,
    frequency_neighbours,
    everyday_word_share,
    histogram_bins,
    significance_level
from {{ ref('stg_settings') }}
