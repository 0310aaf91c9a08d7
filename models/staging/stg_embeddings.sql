{{ study_table(ref('raw_study'), 'embeddings') }}
