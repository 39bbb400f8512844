"""The web page: its actions, and the local server that carries them."""
