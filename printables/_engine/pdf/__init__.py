"""From pages of frames to the bytes of a tagged PDF."""
