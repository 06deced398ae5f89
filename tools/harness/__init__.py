"""What the tests, the gallery and the benchmarks share: real windows, servers, databases and clients."""
