"""Training and export. Needs the `train` extra."""

from referee_models.offline import keep_ultralytics_offline

keep_ultralytics_offline()
