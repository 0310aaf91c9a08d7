-- depends_on: {{ ref('raw_embeddings') }}
with files as (
    select
        owner as kind,
        unnest(files::json::varchar[]) as file_name,
        unnest(string_split(sha256, ' ')) as sha256
    from {{ source('store', 'loads') }}
)

select distinct kind, file_name, sha256 from files
