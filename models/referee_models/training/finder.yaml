# A small YOLO pose model with one stride-8 head: an index is always small, and so is a back's box.
nc: 2
kpt_shape: [3, 2]
reg_max: 1
activation: torch.nn.ReLU() # onnxruntime fuses it into the convolution, unlike SiLU
backbone:
  - [-1, 1, Conv, [16, 3, 2]]
  - [-1, 1, Conv, [32, 3, 2]]
  - [-1, 1, Bottleneck, [32]]
  - [-1, 1, Conv, [64, 3, 2]]
  - [-1, 1, Bottleneck, [64]] # 4: stride 8
  - [-1, 1, Conv, [96, 3, 2]]
  - [-1, 1, Bottleneck, [96]] # 6: stride 16
  - [-1, 1, Conv, [96, 3, 2]]
  - [-1, 1, Bottleneck, [96]] # stride 32, which sees the whole card
head:
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 6], 1, Concat, [1]]
  - [-1, 1, Conv, [64, 1, 1]]
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 4], 1, Concat, [1]]
  - [-1, 1, Conv, [64, 1, 1]]
  - [-1, 1, Conv, [48, 3, 1]]
  - [[-1], 1, Pose, [nc, kpt_shape]]
