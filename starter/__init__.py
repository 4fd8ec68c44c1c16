"""All that starts or signals conversations: CLI, HTTP API, webhooks, console, the local stack."""
