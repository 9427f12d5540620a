"""What the components learn from: gold annotation, varied copies, targets and calibration."""
