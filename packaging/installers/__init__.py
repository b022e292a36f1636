"""Building and trying the MSI, the portable zip and the Debian package."""
