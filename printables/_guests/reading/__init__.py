"""From a list to a roster. `steps` takes it through; a blank sheet need not import that."""
