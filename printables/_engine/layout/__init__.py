"""From a tree of elements to pages of frames. Lengths are in points, and y runs down."""
