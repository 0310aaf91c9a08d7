{{ config(schema='intermediate', parameters=['measured']) }}

with unadjusted as (
    select unnest(years) as entry from (select measured as years)
),

means as (
    {{ adjusted('(select entry.* from unadjusted)', 'embedding') }}
),

results as (
    select
        means.* replace ({{ list_reason('scored', 'means') }} as reason),
        words.*
    from means,
        lateral (
            select
                {{ why_no_score('focal.used_count', 'reference.used_count', 'len(scores)') }}
                    as reason
        ) as scored,
        lateral (
            select {{ other_means() }} from (select score.* from (select unnest(scores) as score))
        ) as words
),

footing as (
    select embedding_key, {{ footing(['targets', 'focal', 'reference']) }} from results
),

judged as (
    select results.*, {{ verdict('results') }}
    from results
    inner join footing on results.embedding_key = footing.embedding_key
),

named as (
    select
        *,
        targets.label as subject,
        'ordinary words' as others,
        {{ named_sides('judged', 'focal.label', 'reference.label') }}
    from judged
)

select
    * exclude (focal, reference, targets, scores, subject, others, side),
    {{ list_summary('named') }} as summary
from named
order by year
