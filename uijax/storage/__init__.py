"""Files and buckets: reading what users save, and writing results without harming their files."""
