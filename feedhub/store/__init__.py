"""The only code that knows SQL. Its functions take the connection that `Database.reading` or `writing` yields."""
