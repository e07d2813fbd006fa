"""A single-page application made with react-admin and MUI, over a letting agency's data."""
