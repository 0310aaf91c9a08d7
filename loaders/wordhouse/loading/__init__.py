"""Brings the store in line with a study, and lays the study out as flat tables."""
