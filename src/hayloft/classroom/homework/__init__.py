"""Homework with no server: a link carries the words out, and a short text carries the answers back."""
