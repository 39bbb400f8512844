"""From a request and a shop to a PDF, or to what stands in its way."""
