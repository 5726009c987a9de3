# RoBERTa large, for a GPU with 10 GB. It keeps the last epoch, and stays a PyTorch model.
family: encoder
encoder: FacebookAI/roberta-large
train_layers: 16
max_tokens: 96
epochs: 2
patience: null
batch_size: 40
learning_rate: 2.0e-5
onnx: false
search:
  learning_rate: [1.0e-5, 2.0e-5]
  epochs: [2, 3]
