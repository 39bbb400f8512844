"""From a template to a tagged PDF. It knows nothing of Penny Drop, shops or guests."""
