"""Each module or package here has a `blueprint`, which the application registers."""
