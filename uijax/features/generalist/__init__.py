"""The generalist's inputs: the words of an instruction, a page's controls, and how they match."""
