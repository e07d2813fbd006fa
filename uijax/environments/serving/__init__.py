"""Offers tasks to other trainers through OpenEnv. It needs the extra `serve`."""
