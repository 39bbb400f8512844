"""Packing the maker: our page and our engine, to run in a visitor's browser from a static host."""
