"""The product's parts. None of them knows of Temporal."""
