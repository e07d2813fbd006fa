"""An episode as the pointer agent sees it. No rule here is particular to a task."""
