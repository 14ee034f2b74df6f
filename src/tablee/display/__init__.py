"""What every picture is made of: drawings, controls, cues, lessons and texts."""
