"""What a template is given."""
