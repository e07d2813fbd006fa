"""SQLAdmin, over the records of an evening college. It is kept unseen."""
