"""The learned numbers, which `tools.training` writes. They are modules because Android cannot `open()` an asset."""
