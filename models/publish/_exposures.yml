exposures:
  - name: published_copy
    label: Published copy
    type: dashboard
    description: published/marts.duckdb and published/parquet/, which BI tools read.
    owner: {name: The study's author}
    depends_on: [ref('published_marts')]

  - name: report
    label: Report
    type: analysis
    description: published/report.html and its figures, which `wordhouse report` draws from the copy.
    owner: {name: The study's author}
    depends_on: [ref('published_marts')]
