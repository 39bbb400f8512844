"""From a template to a tree of styled elements."""
