"""Screenshots as the pixel agent reads them, and the DOM as labels for that reading."""
