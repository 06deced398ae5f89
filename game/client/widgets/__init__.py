"""The widget set: one palette, drawn shapes and type, and the controls made of them."""
