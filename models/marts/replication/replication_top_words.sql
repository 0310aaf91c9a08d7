with computed_ranked_words as (
    {{ computed_ranked_words() }}
),

published as (
    select
        * exclude (words),
        concat_ws(', ', subject, group_list, year) || ': words in their published place'
            as statistic,
        generate_subscripts(string_split(words, ','), 1) as rank,
        unnest(string_split(words, ',')) as word
    from {{ ref('published_top_words') }}
)

select
    published.paper,
    published.reference as location,
    published.statistic as printed_quantity,
    published.role,
    published.datasets as needed_datasets,
    stand_ins.embedding,
    published.rank,
    published.word as published_word,
    computed.word as computed_word
from published
inner join {{ ref('int_stand_ins') }} as stand_ins on published.role = stand_ins.role
left join computed_ranked_words as computed
    on
        stand_ins.embedding = computed.embedding
        and published.mart = computed.mart
        and published.comparison = computed.comparison
        and published.subject = computed.subject
        and published.group_list = computed.group_list
        and published.rank = computed.rank
        and {{ is_published_year('published', 'computed', 'stand_ins') }}
