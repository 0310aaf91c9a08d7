"""Loads the study in the current folder as `dbt build` does, without dbt or any later model."""

from wordhouse.paths import DBT_PROJECT, STUDY_FILE, WAREHOUSE

if __name__ == "__main__":
    import jinja2
    import yaml

    from wordhouse.loading.embeddings import load_embeddings
    from wordhouse.store.connect import connect
    from wordhouse.store.loads import prepare_store
    from wordhouse.study.read import read_study

    profile = jinja2.Template((DBT_PROJECT / "profiles" / "profiles.yml").read_text())
    output = yaml.safe_load(profile.render(env_var=lambda _, default: default))["wordhouse"]
    config = output["outputs"]["study"]["config_options"]
    with connect(WAREHOUSE, read_only=False, config=config) as session:
        prepare_store(session)
        load_embeddings(session, read_study(STUDY_FILE), {})
