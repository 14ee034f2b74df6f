"""The advanced game: six parts, spins, markers, slipstreams, pits, weather, tyres and building a car."""
