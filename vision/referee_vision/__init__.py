"""Video sources, reading cards, following the table, and the simulated table."""

import cv2

# A failure is reported in one sentence of ours, without OpenCV's own lines before it.
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
