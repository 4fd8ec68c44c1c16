"""Activity definitions. Each calls into `handrail`, and says which of its errors are final."""
