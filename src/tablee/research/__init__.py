"""What a game writes for the lab and the adapters: its study and its encoder."""
