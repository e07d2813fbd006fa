"""DigiRL (Bai et al., NeurIPS 2024, arXiv:2406.11896): filtered AWR for device control."""
