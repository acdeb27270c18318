"""The running club: its matches, cameras, video and tournaments. Nothing here uses Flask."""
