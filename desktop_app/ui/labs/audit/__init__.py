"""The audit: watch a suspect play, and judge from its scores alone whether it peeks."""

from desktop_app.ui.labs.audit.lab import AuditLab

LAB = AuditLab
