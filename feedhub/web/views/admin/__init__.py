"""The owner's pages. `feedhub.web.guard` has checked the sign-in and the CSRF token before any of them runs."""
