"""Penny Drop itself: its numbers, its strategy and its pictures."""
