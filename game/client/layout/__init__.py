"""Where things go, as plain functions of sizes. Nothing here needs a window."""
