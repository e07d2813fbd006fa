"""Pages as text and actions from text, in BrowserGym's forms."""
