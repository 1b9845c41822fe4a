"""What each format allows: a table of its elements, and the rules that span several of them."""
