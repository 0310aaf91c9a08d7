with ranged as (
    select
        words.*,
        settings.histogram_bins as bins,
        min(score) over result as lowest,
        (max(score) over result - min(score) over result) / bins as width
    from {{ ref('int_measured_words') }} as words
    cross join {{ ref('stg_settings') }} as settings
    window result as (partition by embedding_key, comparison, lexicon, measure)
),

counted as (
    select
        ranged.embedding_key,
        ranged.embedding,
        ranged.year,
        ranged.comparison,
        ranged.lexicon,
        ranged.measure,
        labels.feature,
        labels.category,
        least(floor((ranged.score - ranged.lowest) / ranged.width), ranged.bins - 1)::integer
            as bin,
        ranged.lowest,
        ranged.width,
        count(*) as word_count
    from ranged
    inner join {{ ref('lexicon_labels') }} as labels
        on ranged.lexicon = labels.lexicon and ranged.word = labels.word
    where labels.category is not null and ranged.width > 0
    group by all
)

select
    embedding_key,
    embedding,
    year,
    comparison,
    lexicon,
    measure,
    feature,
    category,
    bin,
    lowest + bin * width as bin_low,
    lowest + (bin + 1) * width as bin_high,
    word_count,
    word_count / sum(word_count) over (
        partition by embedding_key, comparison, lexicon, measure, feature, category
    ) as word_share
from counted
