"""What a template is given."""

Context = dict[str, object]  # a template's variables, by name
