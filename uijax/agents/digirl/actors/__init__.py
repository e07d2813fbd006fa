"""The actors and critics that DigiRL can train. The setting `networks` names a module here."""
