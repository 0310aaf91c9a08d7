# dbt looks for a profile in the current folder, so profiles.yml at the root is a copy of this file.
wordhouse:
  target: study
  outputs:
    study:
      type: duckdb
      path: warehouse.duckdb
      threads: 1
      plugins:
        - module: wordhouse.project.plugin
      config_options:
        # The DuckDB that BI drivers embed cannot open a file in the newest format.
        storage_compatibility_version: v1.0.0
        autoinstall_known_extensions: false
        # DuckDB would otherwise keep as much of a large vocabulary in memory as fits. After loading,
        # wordhouse/warehouse/memory.py raises this for a large study.
        memory_limit: "{{ env_var('WORDHOUSE_MEMORY', '600MB') }}"
        # A pool of blocks, so that a long load asks the system for fresh pages less often.
        block_allocator_memory: 600MB
        # Vectors do not compress, and trying is slow.
        disabled_compression_methods: alp,alprd
