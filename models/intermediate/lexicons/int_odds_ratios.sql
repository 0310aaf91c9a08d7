with scored as (
    select
        embedding_key,
        comparison,
        lexicon,
        word,
        focal_similarity,
        reference_similarity,
        least(focal_similarity, reference_similarity) <= {{ setting('near_zero_similarity') }}
            as is_near_zero
    from {{ ref('int_lexicon_similarities') }}
    where status is null
),

totals as (
    select
        embedding_key,
        comparison,
        lexicon,
        {{ exact_avg('if(is_near_zero, null, focal_similarity)') }} as focal_mean,
        {{ exact_avg('if(is_near_zero, null, reference_similarity)') }} as reference_mean,
        avg(is_near_zero::integer) > {{ setting('near_zero_share') }} as is_meaningless
    from scored
    group by embedding_key, comparison, lexicon
),

-- Li et al., equation 2. The sums there differ from these means by a factor that cancels.
ratios as (
    select
        scored.embedding_key,
        scored.comparison,
        scored.lexicon,
        scored.word,
        scored.is_near_zero,
        totals.is_meaningless,
        if(
            scored.is_near_zero or totals.is_meaningless,
            null,
            (scored.focal_similarity / totals.focal_mean)
            / (scored.reference_similarity / totals.reference_mean)
        ) as odds_ratio
    from scored
    inner join totals
        on
            scored.embedding_key = totals.embedding_key
            and scored.comparison = totals.comparison
            and scored.lexicon = totals.lexicon
),

trimmed as (
    select
        ratios.*,
        coalesce(
            abs(odds_ratio - avg(odds_ratio) over result)
            > settings.trim_deviations * stddev_samp(odds_ratio) over result,
            false
        ) as is_outlier,
        if(is_outlier, null, odds_ratio) as kept_ratio
    from ratios
    cross join {{ ref('stg_settings') }} as settings
    window result as (partition by embedding_key, comparison, lexicon)
)

select
    embedding_key,
    comparison,
    lexicon,
    word,
    odds_ratio,
    2 * (kept_ratio - min(kept_ratio) over result)
    / nullif(max(kept_ratio) over result - min(kept_ratio) over result, 0)
    - 1 as scaled_odds_ratio,
    case
        when is_near_zero then 'similarity_near_zero'
        when is_meaningless then 'odds_ratio_meaningless'
        when is_outlier then 'trimmed'
        else 'kept'
    end as status
from trimmed
window result as (partition by embedding_key, comparison, lexicon)
