"""The report page and its figures, drawn from the published marts."""
