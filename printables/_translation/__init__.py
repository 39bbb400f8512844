"""Languages and their catalogs: reading, applying and updating them."""
