"""The default model, which asks of each element how much of the command it accounts for."""
