"""`VectorEnv`, and the worker processes that run its pages."""
