"""What the labs about mixed strategies share: the bars, and each game's words for them."""
