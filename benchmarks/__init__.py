"""Wordhouse beside its peers, on generated inputs. `make bench` runs them all."""
