"""The Gymnasium drop-in for `miniwob`."""
