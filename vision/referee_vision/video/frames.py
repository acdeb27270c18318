"""The former home of `Frame`, which `tests/benchmarks/whole_evening.py` still imports."""

from referee_vision.frames import Frame as Frame
