"""The pixel agent: it reads the screenshot, and the pointer's network acts on what it has read."""
