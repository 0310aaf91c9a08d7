with changes as (
    select
        words.*,
        bias.mean_bias,
        -- Words that move the mean alike are told apart by their spelling, and not by rounding.
        (round(abs(words.mean_bias_without_it - bias.mean_bias), 12), words.word, words.role)
            as influence
    from {{ ref('word_influences') }} as words
    inner join {{ ref('list_bias') }} as bias
        on
            words.embedding_key = bias.embedding_key
            and words.comparison = bias.comparison
            and words.word_list = bias.word_list
)

select
    embedding_key,
    embedding,
    year,
    comparison,
    word_list,
    count(*)::integer as left_out_count,
    min(mean_bias_without_it) as lowest_mean_bias,
    max(mean_bias_without_it) as highest_mean_bias,
    count_if(mean_bias_without_it * mean_bias < 0)::integer as sign_flip_count,
    arg_max(word, influence) as most_influential_word,
    arg_max(role, influence) as most_influential_role,
    arg_max(mean_bias_without_it, influence) as mean_bias_without_it,
    min(excess_bias_without_it) as lowest_excess_bias,
    max(excess_bias_without_it) as highest_excess_bias,
    {{ result_key('embedding', 'year', 'comparison', 'word_list') }} as result_key
from changes
group by embedding_key, embedding, year, comparison, word_list
