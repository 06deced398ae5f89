"""Development tools: asset builders, the gallery, benchmarks and builds."""
