"""The owner's sources, and the card that the home page shows for each."""
