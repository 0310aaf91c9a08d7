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
            'asian': asian_share,
            'black': black_share
        } as share_of
    from {{ ref('int_occupation_shares') }}
    -- The census of 1850 asked only free men for their occupation.
    where year != 1850
),

sides as (
    select
        shares.census,
        comparisons.comparison,
        shares.year,
        shares.word,
        shares.share_of[comparisons.census[1]] as focal,
        shares.share_of[comparisons.census[2]] as reference
    from shares
    inner join {{ ref('stg_comparisons') }} as comparisons on comparisons.census is not null
    anti join {{ ref('census_exclusions') }} as excluded
        on shares.word = excluded.word and list_contains(comparisons.census, excluded.census_group)
)

select benchmark, comparison, year, word, value from {{ ref('stg_benchmark_values') }}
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
