"""Plays the browser page where the tests do not: in Firefox, in WebKitGTK, and from another host by its QR code."""
