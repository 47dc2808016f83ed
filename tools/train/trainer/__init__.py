"""Trains the engine's network on its own games. See docs/weights.md."""
