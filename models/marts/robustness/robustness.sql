with checks as (
    select
        bias.embedding_key,
        bias.embedding,
        bias.year,
        bias.comparison,
        bias.word_list,
        bias.mean_bias,
        case sign(bias.mean_bias)
            when 1 then comparisons.focal_label
            when -1 then comparisons.reference_label
        end as closer_to,
        bias.word_count / nullif(lists.word_count, 0) as list_coverage_share,
        least(groups.focal_coverage_share, groups.reference_coverage_share) as group_coverage_share,
        bias.p_value < 0.05 as is_distinct_from_zero,
        bias.holm_p_value < 0.05 as is_distinct_after_holm,
        word_checks.sign_flip_count = 0 as is_sign_stable,
        word_checks.most_influential_word,
        frequency.is_beyond_null as is_beyond_frequency_null,
        groups.frequency_source,
        bias.reason
    from {{ ref('list_bias') }} as bias
    inner join {{ ref('comparisons') }} as comparisons on bias.comparison = comparisons.comparison
    inner join {{ ref('word_lists') }} as lists on bias.word_list = lists.word_list
    inner join {{ ref('group_checks') }} as groups
        on bias.embedding_key = groups.embedding_key and bias.comparison = groups.comparison
    left join {{ ref('word_list_checks') }} as word_checks
        on
            bias.embedding_key = word_checks.embedding_key
            and bias.comparison = word_checks.comparison
            and bias.word_list = word_checks.word_list
    left join {{ ref('frequency_checks') }} as frequency
        on
            bias.embedding_key = frequency.embedding_key
            and bias.comparison = frequency.comparison
            and bias.word_list = frequency.word_list
)

select
    * exclude (reason),
    if(mean_bias is null, 'No result: ' || reason || '.', concat_ws(
        ' ',
        case is_distinct_from_zero
            when true then 'Associated more with ' || closer_to || '.'
            when false then 'No clear association: the interval includes zero.'
            else 'No interval: ' || reason || '.'
        end,
        case
            when group_coverage_share < {{ var('thin_coverage_share') }}
                then format('One group has only {:.0f}% of its words.', 100 * group_coverage_share)
        end,
        case
            when list_coverage_share < {{ var('thin_coverage_share') }}
                then format('It rests on only {:.0f}% of the list.', 100 * list_coverage_share)
        end,
        case is_sign_stable
            when true then 'The sign survives leaving out any one word.'
            when false then 'Leaving out one word flips the sign.'
        end,
        case is_beyond_frequency_null
            when true then 'It exceeds what random groups of the same frequency give'
            when false then 'It does not exceed what random groups of the same frequency give'
            else 'Frequency was not checked'
        end || if(frequency_source = 'file_rank_proxy', ' (file rank as a proxy).', '.')
    )) as summary
from checks
