"""Goals in prose, pursued by a model customer against Handrail or a plain agent."""
