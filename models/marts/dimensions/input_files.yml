models:
  - name: input_files
    description: >-
      One row for each file that the build read, other than the study file and a census crosswalk.
    columns:
      - name: kind
        description: What the file supplied, such as `embeddings` or `word_lists`.
      - name: file_name
        description: The file's name, without its folder.
      - name: sha256
        description: The SHA-256 of its bytes.
