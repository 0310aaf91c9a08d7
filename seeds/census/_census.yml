seeds:
  - name: built_in_benchmarks
    description: One row for each benchmark that is built in or comes with garg2018.
  - name: census_exclusions
    description: One row for each occupation that is also a surname, and each group that leaves it out.
  - name: census_decennial
    description: >-
      One row for each occupation and census year, from IPUMS USA 6.0 (Ruggles et al. 2015) by way
      of vega-datasets. aggregate_census.py writes it.
    config:
      column_types: {year: integer, worker_count: double}
  - name: occupation_crosswalk
    description: >-
      One row for each word and 1950 census occupation that counts as it, with that occupation's
      title in vega-datasets. Model-labelled.
    # The loader reads it, since it is needed only for an IPUMS extract.
    config: {enabled: false}
