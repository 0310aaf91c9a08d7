select
    {{ var('near_zero_similarity') }}::double as near_zero_similarity,
    {{ var('near_zero_share') }}::double as near_zero_share,
    {{ var('trim_deviations') }}::double as trim_deviations
