"""Everything that knows of dbt: the study as a project, its models, and publishing."""
