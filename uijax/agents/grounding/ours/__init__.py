"""Our two models. Both choose among the controls, texts and pictures of `data.candidates`."""
