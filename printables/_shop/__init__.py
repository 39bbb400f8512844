"""A shop: its settings, logo, templates, catalogs and fonts."""
