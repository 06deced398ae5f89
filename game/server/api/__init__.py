"""The HTTP API: FastAPI routers, their models, and middleware."""
