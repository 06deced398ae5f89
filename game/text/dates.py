"""Dates in words."""

from __future__ import annotations

from datetime import date


def day_name(day: date) -> str:
    """A day in short: "3 Mar"."""
    return f"{day.day} {day:%b}"
