"""The players that know Connect Four."""
