select * exclude (terms, residuals) from {{ ref('int_regression_fits') }}
