"""Pages and the commands given on them: their types, their files, and generated datasets."""
