{{ study_table(ref('raw_study'), 'benchmark_values') }}
