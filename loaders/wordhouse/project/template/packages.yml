packages:
  # `wordhouse build` and `wordhouse init` keep this folder equal to the installed release.
  - local: .wordhouse/package
