"""From a command to the element that it means (Pasupat et al., 2018), and a model of ours."""
