"""The reader of a phone's screenshots, on which DigiRL's pixel actor stands."""
