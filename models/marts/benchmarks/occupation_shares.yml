models:
  - name: occupation_shares
    description: >-
      One row for each census, year and occupation: who works in it. From IPUMS USA.
    data_tests:
      - sound_keys:
          arguments:
            grain: [census, year, word]
            nullable: [year]
    columns:
      - name: census
        description: >-
          `census_decennial` (built in), `census` (Garg et al.) or the name of an IPUMS extract.
      - name: year
        description: The census year.
      - name: word
        description: "{{ doc('word') }}"
      - name: worker_count
        description: The weighted number of workers.
      - name: women_share
        description: The share who are women, from 0 to 1.
      - name: white_share
        description: The share who are White and not Hispanic. Null without data on ethnicity.
      - name: hispanic_share
        description: The share who are Hispanic. Null without data on ethnicity.
      - name: asian_share
        description: >-
          The share who are Asian or Pacific Islander and not Hispanic. Null without data on
          ethnicity.
      - name: black_share
        description: The share who are Black and not Hispanic. Null without data on ethnicity.
