"""CC-Net: behavioural cloning and V-MPO with mouse and keyboard."""
