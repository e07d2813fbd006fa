"""The pointer agent: CC-Net's transformer and update, with heads that point and copy."""
