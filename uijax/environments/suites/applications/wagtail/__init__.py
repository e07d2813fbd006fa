"""The admin site of Wagtail, a content management system, over a botanic garden's website."""
