"""Node-RED's editor, a single-page application, over a nursery's flows. It is kept unseen."""
