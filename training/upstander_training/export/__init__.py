"""Write trained networks as 8-bit ONNX files."""
