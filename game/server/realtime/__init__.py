"""The WebSocket: who listens to what, and the frames that they are sent."""
