"""A REST API as a backend, through its OpenAPI document."""
