"""A sheet as a web page that reflows, from the same elements as its PDF."""
