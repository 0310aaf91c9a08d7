with shares as (
    select
        census,
        year,
        word,
        map {
            'women': women_share,
            'men': 1 - women_share,
            'white': white_share,
            'hispanic': hispanic_share,
            'asian': asian_share
        } as share_of
    from {{ ref('occupation_shares') }}
    -- The census of 1850 asked only free men for their occupation.
    where year != 1850
),

sides as (
    select
        shares.census,
        comparisons.comparison,
        shares.year,
        shares.word,
        shares.share_of[comparisons.focal_group] as focal,
        shares.share_of[comparisons.reference_group] as reference
    from shares
    cross join {{ ref('census_comparisons') }} as comparisons
    where list_contains(string_split(comparisons.excluded_words, ','), shares.word) is not true
)

select benchmark, comparison, year, word, value from {{ ref('raw_benchmark_values') }}
union all
select
    census as benchmark,
    comparison,
    year,
    word,
    100 * (focal - reference) / (focal + reference) as value
from sides
where focal + reference > 0
union all
-- ln(p / (1 - p)), with p the focal group's share of the two.
select census || '_logit' as benchmark, comparison, year, word, ln(focal / reference) as value
from sides
where focal > 0 and reference > 0 and census != 'census_decennial'
