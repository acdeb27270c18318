"""Video sources, reading cards, following the table, and the simulated table."""

import os

LARGEST_PHOTO = 120_000_000  # pixels; a small file can claim gigabytes of them

# OpenCV reads these as it loads.
os.environ["OPENCV_IO_MAX_IMAGE_PIXELS"] = str(LARGEST_PHOTO)
# On Windows, many webcams would take half a minute to open.
os.environ.setdefault("OPENCV_VIDEOIO_MSMF_ENABLE_HW_TRANSFORMS", "0")
# A failure is reported in one sentence of ours, without OpenCV's own lines before it.
os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")
