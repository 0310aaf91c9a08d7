models:
  - name: raw_study
    description: >-
      One row: wordhouse.yml with the built-ins resolved, and the content of every file that it
      names, as one list for each staging table. Building it brings the stored vectors up to date.
      Bad input of any kind stops the build here, before any other table changes.
