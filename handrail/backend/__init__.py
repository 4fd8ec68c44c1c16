"""The business's tools, which read and change its records."""
