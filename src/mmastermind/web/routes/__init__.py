"""The API under /api/v1. A route's docstring is its description in OpenAPI."""
