with datasets as (
    {{ study_table(ref('raw_study'), 'datasets') }}
)

select * replace (coalesce(source, kind) as kind) from datasets
