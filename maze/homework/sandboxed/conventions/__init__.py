"""The ways in which programs keep a maze. `table` lists them all."""
