{#
Parts of the stored functions. These name relations without the database, so that the functions
still work when the file is renamed, and use only SQL that DuckDB 1.1 can run.
#}

{% macro local(relation) -%}
    {%- set is_plain = relation is string or relation.is_cte -%}
    {{ relation if is_plain else relation.schema ~ '.' ~ relation.identifier }}
{%- endmacro %}

{% macro stale_error() -%}
    error('The vectors have changed since the last whole build. Run `wordhouse build`.')
{%- endmacro %}

{#
The years of the embedding `embedding_name`, or just `in_year`. An aggregate always has one row, so
the error is raised even where no row matches.
#}
{% macro asked_embeddings(embeddings, in_year='in_year') -%}
    select * from {{ embeddings }} as embeddings
    where embedding_key in (
        select unnest(coalesce(
            list(embedding_key) filter (
                where embedding = embedding_name and ({{ in_year }} is null
                    or year = {{ in_year }})
            ),
            error(concat(
                'There is no embedding ''', embedding_name, '''', ' in ' || {{ in_year }},
                '. Choose from: ', string_agg(embedding_key, ', ' order by embedding_key)
            ))
        ))
        from {{ embeddings }}
        where replicate = 0
    ) and (
        -- After a build that was cut short, the store may no longer hold what the tables refer to.
        select case when count(loads.load_id) = count(*) then true else {{ stale_error() }} end
        from {{ embeddings }} as built
        left join {{ local(source('store', 'loads')) }} as loads
            on built.load_id = loads.load_id and starts_with(loads.sha256, built.file_sha256)
    )
{%- endmacro %}

{# The words of both groups of `comparison_name`, as rows of `asked_words`. #}
{% macro asked_groups(comparisons, list_words, embeddings) -%}
    select groups.side, words.position, words.word, words.is_capitalised
    from (
        select unnest(['focal', 'reference']) as side, unnest(lists) as word_list
        from (
            select coalesce(
                first([focal, reference]) filter (where comparison = comparison_name),
                error(concat(
                    'There is no comparison ''', comparison_name, ''' for the embedding ''',
                    embedding_name, '''. Choose from: ',
                    string_agg(comparison, ', ' order by comparison)
                ))
            ) as lists
            from {{ comparisons }}
            where language = coalesce(
                (select min(language) from {{ embeddings }} where embedding = embedding_name),
                language
            )
        )
    ) as groups
    inner join {{ list_words }} as words
        on groups.word_list = words.word_list and words.embedding = embedding_name
{%- endmacro %}

{# A list of words typed in a query, as rows of `asked_words`. #}
{% macro typed_words(side, words) -%}
    select '{{ side }}' as side, unnest(range(len(typed))) as position, trim(unnest(typed)) as word,
        false as is_capitalised
    from (select {{ words }}::varchar[] as typed)
{%- endmacro %}

{#
CTEs that follow `asked` (embeddings) and `asked_words` (side, position, word, is_capitalised). They
end in `looked_up`, which has each word's status in each year, and its vector if it was found.
#}
{% macro look_up_asked_words(vectors, word_counts) -%}
    wanted as materialized (
        select distinct asked.*, asked_words.word, asked_words.is_capitalised
        from asked cross join asked_words
    ),

    matches as materialized ({{ match_words('wanted', vectors, word_counts) }}),

    fetched as materialized ({{ fetch_vectors('matches', vectors) }}),

    looked_up as materialized (
        select matches.embedding_key, asked_words.side, min(asked_words.position) as position,
            matches.word, matches.status, matches.matched_token, matches.frequency_place,
            fetched.vector,
            {{ vector_length('fetched.vector::double[]') }} as length
        from asked_words
        inner join matches on {{ same_keys('asked_words', 'matches', 'word, is_capitalised') }}
        left join fetched
            on matches.load_id = fetched.load_id and matches.position = fetched.position
                and matches.status = 'found'
        group by matches.embedding_key, asked_words.side, matches.word, matches.status,
            matches.matched_token, matches.frequency_place, fetched.vector
    )
{%- endmacro %}

{# CTEs that follow `looked_up` and end in `sides`: both centroids of each year. #}
{% macro asked_centroids() -%}
    members as (
        select distinct embedding_key, side, matched_token, vector, length
        from looked_up
        where side != 'target' and status = 'found'
    ),

    means as materialized ({{ centroids('members', 'embedding_key, side', 'vector', 'length') }}),

    sides as materialized (
        select asked.embedding_key, asked.embedding, asked.year, asked.load_id,
            asked.counts_load_id, asked.min_count, asked.frequency_source,
            focal.centroid as focal_centroid, focal.centroid_length as focal_length,
            coalesce(focal.word_count, 0) as focal_word_count,
            reference.centroid as reference_centroid, reference.centroid_length as reference_length,
            coalesce(reference.word_count, 0) as reference_word_count
        from asked
        left join means as focal
            on asked.embedding_key = focal.embedding_key and focal.side = 'focal'
        left join means as reference
            on asked.embedding_key = reference.embedding_key and reference.side = 'reference'
    )
{%- endmacro %}

{# The name of the list that `comparison_name` reads scores against, if it has one. #}
{% macro asked_baseline(comparisons) -%}
    (select coalesce(min(baseline), '') from {{ comparisons }} where comparison = comparison_name)
{%- endmacro %}

{# CTEs that follow `sides` and end in `banded`: the ordinary words of each year, scored. #}
{% macro asked_bands(baseline_vectors, baseline) -%}
    ordinary_similarities as (
        select sides.embedding_key, words.word, words.number, words.frequency_place,
            sides.focal_length, sides.reference_length, {{ similarities('words') }}
        from {{ baseline_vectors }} as words
        inner join sides on words.embedding_key = sides.embedding_key
        where words.baseline = {{ baseline }}
            and case when words.load_id = sides.load_id then true else {{ stale_error() }} end
    ),

    ordinary_scores as (
        select words.*, {{ relative_norm_distance() }} as score
        from ordinary_similarities as words
        anti join (select * from looked_up where side != 'target') as members
            on words.embedding_key = members.embedding_key
                and lower(words.word) = {{ folded_word('members') }}
    ),

    banded as materialized ({{ in_bands('ordinary_scores', 'embedding_key') }})
{%- endmacro %}

{# CTEs that follow `asked` and `asked_words`, and end in `compared`: the target words, scored. #}
{% macro score_asked_words(vectors, word_counts, baseline_vectors, baseline="''") -%}
    {{ look_up_asked_words(vectors, word_counts) }},

    {{ asked_centroids() }},

    {{ asked_bands(baseline_vectors, baseline) }},

    similarities as (
        select sides.* exclude (focal_centroid, reference_centroid), targets.position, targets.word,
            targets.status, targets.matched_token, targets.frequency_place,
            {{ similarities('targets') }}
        from looked_up as targets
        inner join sides on targets.embedding_key = sides.embedding_key
        where targets.side = 'target'
    ),

    scores as (
        select *, {{ relative_norm_distance() }} as relative_norm_distance,
            {{ relative_cosine() }} as relative_cosine
        from similarities
    ),

    compared as (
        {{ beside_baseline('scores', 'relative_norm_distance', 'banded', 'embedding_key') }}
    )
{%- endmacro %}

{# What `bias` and `bias_between` give. #}
{% macro word_scores() -%}
    select embedding, year, word, status, matched_token, relative_norm_distance, relative_cosine,
        focal_word_count, reference_word_count,
        (
            select string_agg(member.word, ', ' order by member.side, member.position)
            from looked_up as member
            where member.embedding_key = compared.embedding_key
                and member.side != 'target' and member.status != 'found'
        ) as missing_group_words,
        excess_bias, percentile
    from compared
    order by year, position
{%- endmacro %}

{# Every usable stored word of `relation`'s years, with that relation's columns. #}
{% macro vocabulary(relation, vectors, word_counts) -%}
    select {{ relation }}.*, stored.token, stored.vector,
        {{ vector_length('stored.vector') }} as length,
        {{ frequency_place(
            relation ~ '.frequency_source', 'counts.frequency_rank', 'stored.position'
        ) }} as frequency_place
    from {{ vectors }} as stored
    inner join {{ relation }} on stored.load_id = {{ relation }}.load_id
    left join (
        select {{ relation }}.embedding_key, counts.position, counts.frequency_rank,
            counts.word_count < {{ relation }}.min_count as is_rare
        from {{ word_counts }} as counts
        inner join {{ relation }} on counts.load_id = {{ relation }}.counts_load_id
    ) as counts
        on {{ relation }}.embedding_key = counts.embedding_key and stored.position = counts.position
    where not stored.is_zero and counts.is_rare is not true
{%- endmacro %}
