"""The study file: its keys, how it is read, and the presets."""
