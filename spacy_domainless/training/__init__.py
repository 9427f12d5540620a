"""From data and a preset to a trained, calibrated pipeline on disk."""
